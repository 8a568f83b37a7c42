/** One tournament or game night: its terms, what the player can do, and who is in it. */

/** @import {Entrants, EventDetails, Laureate} from "../protocol.js" */
import { amount, button, el, icon } from "../dom.js";
import { back } from "../navigation.js";
import { ask } from "../prepare.js";
import { closeSheet, confirmSheet } from "../sheet.js";
import { placeSign } from "../table/seat.js";
import { askForWriteAccess } from "../telegram.js";
import { number, say } from "../words.js";
import { bracketParts } from "./bracket.js";
import { me, view } from "./data.js";
import { blank, change, list, pager, personRow, section, share, when } from "./parts.js";
import { eventSign } from "./rows.js";

/** @param {string} token */
export function open(token) {
  /** @type {number | null} */
  let page = null;
  /** @param {number} to */
  const turnTo = (to) => {
    page = to;
  };
  return view({
    title: say("events"),
    queries: () => ({ event: { name: "event", token, page } }),
    draw: ({ event }) => [
      poster(event),
      event.podium.length > 0 && list(...event.podium.map(laureateRow)),
      ...(event.bracket ? bracketParts(token, event.bracket, turnTo) : []),
      event.entrants && entrants(event, event.entrants, turnTo),
      ...event.notes.map((note) => el("p.hint", note)),
      ...(event.may_call_off ? waysToCallOff(event) : []),
    ],
  });
}

/** @param {EventDetails} event */
function poster(event) {
  const { title, group, stage, starts_at, fee, pool, rules, status, kind, repeats } = event;
  /** @param {string} label @param {Node | string} value */
  const fact = (label, value) => el("div", el("dt", label), el("dd", value));
  return el(
    "section.hero.felt.column.poster",
    el("span.sign", { "aria-hidden": true }, eventSign(event)),
    el("h2.wordmark", title),
    el("p.plaque", el("bdi", group ?? say("for_everyone")), el("br"), rules),
    el(
      "dl.figures",
      fact(say("starts"), stage === "running" ? say("under_way") : when(starts_at)),
      kind === "tournament" && fact(say("entry_fee"), amount("credits", fee)),
      pool > 0 && fact(say("prize_pool"), amount("credits", pool)),
    ),
    repeats && el("p.plaque", repeats),
    status && el("p.plaque", { role: "status" }, status),
    event.takes_signups && !event.dealt_in && el("div.column", ...actions(event)),
  );
}

/** @param {EventDetails} event */
function actions(event) {
  const { token, signed_up, takes_answers, calls } = event;
  const answer = () => ask({ type: "answer_call", token });
  const withdraw = button(say("withdraw"), () => ask({ type: "withdraw", token }), "glass");
  return [
    takes_answers && (calls || !signed_up) && button(`✋ ${say("here")}`, answer, "gold"),
    !takes_answers && !signed_up && button(say("sign_up"), () => signUp(event), "gold"),
    el(
      "div.row",
      signed_up && withdraw,
      button([icon("share"), say("invite")], () => share(event.link), "glass"),
    ),
  ];
}

/** @param {EventDetails} event */
function signUp({ token, title, fee }) {
  const send = async () => {
    closeSheet();
    if (!(await ask({ type: "sign_up", token })).ok && !me().reachable) askForWriteAccess();
  };
  const question = say("fee_question", { fee: `${number(fee)}\u00a0💰` });
  if (!fee) return send();
  return confirmSheet(title, question, { no: say("cancel"), yes: say("sign_up") }, send, "gold");
}

/** @param {EventDetails} event */
function waysToCallOff({ token, title, kind, repeats }) {
  const question = say(kind === "night" ? "call_off_night" : "call_off_tournament");
  /** @param {"call_off" | "end_series"} type @param {string} yes */
  const way = (type, yes) => {
    const send = async () => {
      closeSheet();
      if ((await ask({ type, token })).ok) back();
    };
    return button(
      yes,
      () => confirmSheet(title, question, { no: say("keep_it"), yes }, send),
      "plain.danger",
    );
  };
  if (!repeats) return [way("call_off", say("call_off"))];
  return [way("call_off", say("skip_one")), way("end_series", say("end_series"))];
}

/** @param {EventDetails} event @param {Entrants} shown @param {(page: number) => void} turnTo */
function entrants({ entered, most, takes_signups }, shown, turnTo) {
  const rows = shown.rows.map(({ person, here, dealt_in }) => {
    const note = dealt_in ? say("activity_playing") : here && `✋ ${say("here")}`;
    return personRow(person, { notes: [note] });
  });
  if (!rows.length) return takes_signups && blank("🙋", say("no_entrants"));
  return section(`${say("players")} · ${entered}/${most}`, list(...rows), pager(shown, turnTo));
}

/** @param {Laureate} laureate */
const laureateRow = ({ place, person, credits, coins }) =>
  personRow(person, {
    lead: el("span.rank", placeSign(place)),
    end: el("span.stack", change("credits", credits), change("coins", coins)),
  });
