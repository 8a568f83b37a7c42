/** Talk: what was said, a line to type and set phrases. The sheet and the result both show it. */

/** @import {Phrase, TableFrame} from "../protocol.js" */
/** @import {Ask, Unsent} from "../socket.js" */
import { button, el, icon } from "../dom.js";
import { input } from "../screens/parts.js";
import { say } from "../words.js";

/** @type {Phrase[]} */
export const PHRASES = ["hello", "luck", "move", "moment", "well", "oops", "thanks", "again"];

/** What has been typed, and not sent. It outlasts a redraw, a closed sheet and the game's end. */
let draft = "";

export const hasDraft = () => draft.trim() !== "";

/** @param {TableFrame} frame */
export function said({ talk, seats }) {
  const lines = talk?.said.map(({ id, seat, text }) =>
    el("p", { "data-id": id }, el("b", el("bdi", seats[seat - 1].name), ": "), el("bdi", text)),
  );
  return el("div.said", { role: "log" }, ...(lines ?? []));
}

/** @param {Phrase[]} phrases @param {(request: Unsent) => unknown} send @param {string} look */
export function phraseButtons(phrases, send, look) {
  const buttons = phrases.map((phrase) =>
    button(say(`phrase_${phrase}`), () => send({ type: "phrase", phrase }), look),
  );
  return el("div.phrases", ...buttons);
}

/** @param {number} longest @param {Ask} send */
export function composer(longest, send) {
  const label = say("say_something");
  const attributes = {
    maxlength: longest,
    placeholder: label,
    "aria-label": label,
    enterkeyhint: "send",
  };
  const line = input(attributes, draft, (text) => {
    draft = text;
  });
  const submit = async () => {
    const text = draft;
    if (!hasDraft() || !(await send({ type: "say", text })).ok || draft !== text) return;
    draft = "";
    const shown = document.querySelector(".composer input");
    if (shown instanceof HTMLInputElement) shown.value = "";
  };
  line.onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    // Or the key would go on to press the button that gets the focus back.
    event.preventDefault();
    submit();
  };
  return el(
    "div.composer",
    line,
    button(icon("play"), submit, "green", { "aria-label": say("send") }),
  );
}
