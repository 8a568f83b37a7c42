/** The end of a game: the fool gets the cap, and everyone their place and their winnings. */

/** @import {Result, TableFrame} from "../protocol.js" */
/** @import {Ask} from "../socket.js" */
import { cardFace, foolsCap } from "../art/cards.js";
import { cue } from "../device.js";
import {
  amount,
  avatar,
  badge,
  button,
  el,
  icon,
  nameTag,
  refill,
  sideName,
  sideSign,
  stillness,
} from "../dom.js";
import { closeSheet } from "../sheet.js";
import { say } from "../words.js";
import { nameAt } from "./narration.js";
import { placeSign } from "./seat.js";

/** When the cap lands; the same moment is in result.css. */
const CAP_LANDS_MS = 700;
const CONFETTI = 36;

/** The fool's moment plays once; later frames only redraw the scores. @param {HTMLElement} parent @param {TableFrame} frame @param {Ask} ask @param {() => void} review */
export function showResult(parent, frame, ask, review) {
  const { result, seat } = frame;
  if (!result) return;
  const shown = parent.querySelector(".scores");
  if (shown instanceof HTMLElement) return refill(shown, ...scores(frame, result, ask, review));
  closeSheet();
  if (result.lesson && result.ending === "resigned") return void ask({ type: "home" });
  const won = Boolean(seat && result.losers.length && !result.losers.includes(seat));
  const dialog = el(
    "section.result.column",
    { role: "dialog", "aria-labelledby": "verdict", tabindex: -1 },
    el(
      "div.verdict",
      figure(frame, result),
      el("h1", { id: "verdict" }, headline(frame, result)),
      reason(frame, result),
    ),
    el("div.scores.column", ...scores(frame, result, ask, review)),
  );
  parent.append(dialog);
  if (won && !stillness.matches) parent.append(confetti());
  dialog.focus();
  if (result.losers.length) setTimeout(() => cue(won ? "won" : "fool"), CAP_LANDS_MS);
}

/** @param {Result} result */
const isStopped = ({ ending }) => ending === "stopped" || ending === "abandoned";

/** Who wears the cap: the fool, or the whole losing team if nobody gave up. @param {Result} result */
const foolsOf = ({ fool, losers }) => (fool ? [fool] : losers);

/** @param {TableFrame} frame @param {Result} result */
function headline(frame, result) {
  const { losers } = result;
  const names = losers.map((seat) => nameAt(frame, seat)).join(", ");
  const lost = losers.includes(frame.seat ?? 0);
  if (!losers.length) return say(isStopped(result) ? "game_over" : "draw");
  if (!frame.teams) return say(lost ? "you_fool" : "fool", { name: names });
  return frame.seat ? say(lost ? "team_lost" : "team_won") : say("fools", { names });
}

/** @param {TableFrame} frame @param {Result} result */
function reason(frame, { ending, fool, losers, pogony }) {
  if (pogony.length) return el("p", `🎖 ${say("pogony")}`);
  if (ending === "played-out" && !losers.length) return el("p", say("no_cards_left"));
  if (ending === "played-out" && frame.teams) return el("p", say("team_left_with_cards"));
  const culprit = frame.teams && fool !== null && el("span", el("bdi", nameAt(frame, fool)), ": ");
  return el("p", culprit, say(`ending_${ending}`));
}

/** @param {TableFrame} frame @param {Result} result */
function figure({ seats, me }, result) {
  const hidden = { "aria-hidden": true };
  const heads = foolsOf(result).map((seat) =>
    el("div.head", avatar(seats[seat - 1]), el("span.cap", foolsCap())),
  );
  if (!heads.length)
    return el("div.figure", hidden, el("span.sign", isStopped(result) ? "✋" : "🤝"));
  const straps = result.pogony.map((card) => el("span.strap", cardFace(card, me.courts)));
  return el(
    "div.figure",
    { ...hidden, "data-heads": heads.length },
    el("span.rays"),
    el("div.straps", ...straps),
    el("div.heads", ...heads),
    el("span.stamp", say(heads.length > 1 ? "duraks" : "durak")),
  );
}

/** @param {"credits" | "rating"} kind @param {number} n */
function change(kind, n) {
  return (
    Boolean(n) &&
    el(n > 0 ? "span.gain" : "span.loss", amount(kind, Math.abs(n), n > 0 ? "+" : "−"))
  );
}

/** @param {TableFrame} frame @param {Result} result @param {Result["rows"][number]} row */
function scoreRow(frame, result, { seat, place, credits, points }) {
  const person = frame.seats[seat - 1];
  const isFool = foolsOf(result).includes(seat);
  const sign = isFool
    ? foolsCap()
    : place !== null && (frame.teams ? result.losers.length > 0 && "🏆" : placeSign(person.medal));
  const label = isFool
    ? say("durak")
    : person.medal !== null && !frame.teams && say("place", { n: person.medal });
  return el(
    seat === frame.seat ? "li.strip.mine" : "li.strip",
    el("span.place.disc", label && { role: "img", "aria-label": label }, sign),
    avatar(person),
    el("span.who", nameTag(person), badge(person.badge)),
    el("span.sums", change("credits", credits), change("rating", points)),
  );
}

/** A list for each team, the winners first, under its score in the series. @param {TableFrame} frame @param {Result} result */
function teamLists(frame, result) {
  const sides = new Set(result.rows.map(({ seat }) => frame.seats[seat - 1].side ?? 1));
  return [...sides].flatMap((side) => {
    const rows = result.rows.filter(({ seat }) => frame.seats[seat - 1].side === side);
    const wins = el("span.wins", say("wins"), " ", el("b", `${result.score?.[side - 1] ?? 0}`));
    return [
      el("h2", sideSign(side), sideName(side), wins),
      el("ul", ...rows.map((row) => scoreRow(frame, result, row))),
    ];
  });
}

/** @param {TableFrame} frame @param {Result} result @param {Ask} ask @param {() => void} review */
function scores(frame, result, ask, review) {
  if (result.lesson) {
    const said = result.lesson.map((text) => el("p.note", text));
    return [...said, button(say("home"), () => ask({ type: "home" }), "gold")];
  }
  const lists = frame.teams
    ? teamLists(frame, result)
    : [el("ol", ...result.rows.map((row) => scoreRow(frame, result, row)))];
  return [
    el("div.panel", ...lists),
    result.note && el("p.note", result.note),
    result.call && el("p.note", { role: "status" }, `🔁 ${result.call}`),
    ...result.achievements.map((text) => el("p.achievement", text)),
    el(
      "div.row",
      button(say("home"), () => ask({ type: "home" }), "glass"),
      result.rematch && button(say("rematch"), () => ask({ type: "rematch" }), "gold"),
    ),
    frame.seat !== null && button([icon("cap"), say("review")], review, "glass.small"),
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
