/** The end of a game: the fool gets the cap, and everyone their place and their winnings. */

/** @import {Ask, Result, TableFrame} from "../protocol.js" */
import { cardFace, foolsCap } from "../art/cards.js";
import { cue } from "../device.js";
import { amount, avatar, badge, button, closeSheet, el, refill, stillness } from "../dom.js";
import { say } from "../words.js";
import { nameAt } from "./narration.js";
import { placeSign } from "./seat.js";

/** When the cap lands; the same moment is in result.css. */
const CAP_LANDS_MS = 700;
const CONFETTI = 36;

/** The fool's moment plays once; later frames only redraw the scores. @param {HTMLElement} parent @param {TableFrame} frame @param {Ask} ask */
export function showResult(parent, frame, ask) {
  const { result, seat } = frame;
  if (!result) return;
  const shown = parent.querySelector(".scores");
  if (shown instanceof HTMLElement) return refill(shown, ...scores(frame, result, ask));
  closeSheet();
  const won = Boolean(seat && result.fool && result.fool !== seat);
  const dialog = el(
    "section.result",
    { role: "dialog", "aria-labelledby": "verdict", "data-ending": result.ending, tabindex: -1 },
    el(
      "div.verdict",
      figure(frame, result),
      el("h1", { id: "verdict" }, headline(frame, result)),
      reason(result),
    ),
    el("div.scores.column", ...scores(frame, result, ask)),
  );
  parent.append(dialog);
  if (won && !stillness.matches) parent.append(confetti());
  dialog.focus();
  if (result.fool) setTimeout(() => cue(won ? "won" : "fool"), CAP_LANDS_MS);
}

/** @param {Result} result */
const isStopped = ({ ending }) => ending === "stopped" || ending === "abandoned";

/** @param {TableFrame} frame @param {Result} result */
function headline(frame, result) {
  if (!result.fool) return say(isStopped(result) ? "game_over" : "draw");
  return say(result.fool === frame.seat ? "you_fool" : "fool", {
    name: nameAt(frame, result.fool),
  });
}

/** @param {Result} result */
function reason({ ending, fool, pogony }) {
  if (pogony?.length) return el("p", `🎖 ${say("pogony")}`);
  return el("p", say(ending === "played-out" && !fool ? "no_cards_left" : `ending_${ending}`));
}

/** @param {TableFrame} frame @param {Result} result */
function figure({ seats, me }, result) {
  const hidden = { "aria-hidden": true };
  if (!result.fool)
    return el("div.figure", hidden, el("span.sign", isStopped(result) ? "✋" : "🤝"));
  const straps = (result.pogony ?? []).map((card) => el("span.strap", cardFace(card, me.courts)));
  return el(
    "div.figure",
    hidden,
    el("span.rays"),
    el("div.straps", ...straps),
    el("div.head", avatar(seats[result.fool - 1]), el("span.cap", foolsCap())),
    el("span.stamp", say("durak")),
  );
}

/** @param {"credits" | "rating"} kind @param {number} n */
function change(kind, n) {
  return (
    Boolean(n) &&
    el(n > 0 ? "span.gain" : "span.loss", amount(kind, Math.abs(n), n > 0 ? "+" : "−"))
  );
}

/** @param {TableFrame} frame @param {Result} result @param {Ask} ask */
function scores(frame, result, ask) {
  const rows = result.rows.map(({ seat, place, credits, points }) => {
    const person = frame.seats[seat - 1];
    const sign = seat === result.fool ? foolsCap() : place !== null && placeSign(place);
    const label = place ? say("place", { n: place }) : seat === result.fool && say("durak");
    return el(
      seat === frame.seat ? "li.mine" : "li",
      el("span.place", label && { role: "img", "aria-label": label }, sign),
      avatar(person),
      el("span.who", el("bdi.name", person.name), badge(person.badge)),
      el("span.sums", change("credits", credits), change("rating", points)),
    );
  });
  return [
    rows.length > 0 && el("ol.panel", ...rows),
    result.note && el("p.note", result.note),
    ...result.achievements.map((text) => el("p.achievement", text)),
    el(
      "div.row",
      button(say("home"), () => ask("home"), "glass"),
      result.rematch && button(say("rematch"), () => ask("rematch"), "gold"),
    ),
  ];
}

function confetti() {
  const shower = el("div.confetti", { "aria-hidden": true });
  for (let n = 0; n < CONFETTI; n++) {
    const scrap = shower.appendChild(el("i"));
    const drift = (Math.random() - 0.5) * 30;
    scrap.style.left = `${Math.random() * 100}%`;
    scrap.style.background = `hsl(${(n * 67) % 360} 85% 62%)`;
    const end = `translate(${drift}vw, 110vh) rotate3d(1, 1, 1, ${540 + drift * 30}deg)`;
    const timing = {
      duration: 2000 + Math.random() * 1600,
      delay: CAP_LANDS_MS + Math.random() * 700,
    };
    const fall = scrap.animate({ transform: end }, { ...timing, easing: "ease-in" });
    fall.onfinish = () => scrap.remove();
  }
  return shower;
}
