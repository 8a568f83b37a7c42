/** The sheet for talk: reactions, what was said, a line to type, set phrases, and whom to mute. */

/** @import {Phrase, Seat, Talk} from "../protocol.js" */
/** @import {Ask, Unsent} from "../socket.js" */
/** @import {Table} from "./table.js" */
import { button, el, icon, nameTag, refill, switchButton, toast } from "../dom.js";
import { closeSheet, confirmSheet, sheet } from "../sheet.js";
import { say } from "../words.js";

/** @type {Phrase[]} */
const PHRASES = ["hello", "luck", "move", "moment", "well", "oops", "thanks", "again"];

/** Returns the function that redraws it. @param {Table} table @param {Ask} ask */
export function talk(table, ask) {
  const { reactions, talk } = table.scene.frame;
  /** @param {Unsent} request */
  const send = async (request) => (await ask(request)).ok && closeSheet();
  const signs = reactions.map((sign, index) =>
    button(sign, () => send({ type: "react", index }), "emoji"),
  );
  const phrases = PHRASES.map((phrase) =>
    button(say(`phrase_${phrase}`), () => send({ type: "phrase", phrase }), "plain"),
  );
  // Only these two are redrawn, so that a move at the table loses no half-typed word.
  const said = el("div.said");
  const people = el("section.panel.speakers");
  const redraw = () => {
    const { talk, seats, seat, me } = table.scene.frame;
    if (!talk) return;
    const lines = talk.said.map((remark) =>
      el("p", el("b", el("bdi", seats[remark.seat - 1].name), ": "), el("bdi", remark.text)),
    );
    refill(said, ...lines);
    const others = seats.filter((other) => !other.computer && other.seat !== seat);
    const flip = () => ask({ type: "prefer", name: "talk", on: !me.talk });
    const all = switchButton(say("show_talk"), me.talk, flip);
    refill(people, ...others.map((other) => speaker(other, talk, ask)), all);
  };
  redraw();
  const typing = talk?.longest
    ? composer(talk.longest, (text) => send({ type: "say", text }))
    : el("p.hint", say("phrases_only"));
  const reacting = el("div.reactions", ...signs);
  // A sheet grows upwards, so a new remark moves no button below it.
  sheet(say("talk"), said, reacting, typing, el("div.phrases", ...phrases), people);
  return redraw;
}

/** @param {number} longest @param {(text: string) => unknown} send */
function composer(longest, send) {
  const label = say("say_something");
  const line = /** @type {HTMLInputElement} */ (
    el("input", {
      maxlength: longest,
      placeholder: label,
      "aria-label": label,
      enterkeyhint: "send",
    })
  );
  const submit = () => line.value.trim() && send(line.value);
  line.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    // Or the key would go on to press the button that gets the focus back.
    event.preventDefault();
    submit();
  });
  return el(
    "div.composer",
    line,
    button(icon("play"), submit, "green", { "aria-label": say("send") }),
  );
}

/** @param {Seat} other @param {Talk} talk @param {Ask} ask */
function speaker(other, talk, ask) {
  const { seat } = other;
  const muted = talk.muted.includes(seat);
  const mute = () => ask({ type: "mute", seat, on: !muted });
  return el(
    "div.strip",
    { role: "group", "aria-label": other.name, "data-id": seat },
    nameTag(other),
    button(muted ? "🔇" : "🔊", mute, "plain", {
      "aria-label": say("mute"),
      "aria-pressed": muted,
    }),
    button(say("report"), () => confirmReport(other, ask), "plain.danger"),
  );
}

/** @param {Seat} accused @param {Ask} ask */
function confirmReport({ seat, name }, ask) {
  const report = async () => {
    if (!(await ask({ type: "report", seat })).ok) return;
    closeSheet();
    toast(say("reported"));
  };
  const labels = { no: say("cancel"), yes: say("report") };
  confirmSheet(say("report"), say("report_question", { name }), labels, report);
}
