/** The end of a game: the fool gets the cap, and everyone their place and their winnings. */

/** @import {Result, TableFrame} from "../protocol.js" */
/** @import {Ask} from "../socket.js" */
import { cardFace, foolsCap } from "../art/cards.js";
import { cue } from "../device.js";
import {
  avatar,
  badge,
  button,
  el,
  icon,
  iconButton,
  nameTag,
  refill,
  sideName,
  sideSign,
  stillness,
} from "../dom.js";
import { back, go, wayBack } from "../navigation.js";
import { showDeal } from "../screens/deal.js";
import { change } from "../screens/parts.js";
import { levelBar } from "../screens/record.js";
import { closeSheet, openCard } from "../sheet.js";
import { say } from "../words.js";
import { nameAt } from "./narration.js";
import { placeSign } from "./seat.js";
import { composer, hasDraft, phraseButtons, said } from "./talk.js";

/** When the cap lands; the same moment is in result.css. */
const CAP_LANDS_MS = 700;
const CONFETTI = 36;

/** The fool's moment plays once; later frames only redraw the scores. @param {HTMLElement} parent @param {TableFrame} frame @param {Ask} ask */
export function showResult(parent, frame, ask) {
  const { result, seat } = frame;
  if (!result) return;
  const shown = parent.querySelector(".scores");
  if (shown instanceof HTMLElement) return refill(shown, ...scores(frame, result, ask));
  const wasTyping = hasDraft() && document.activeElement?.matches(".composer input");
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
    el("div.scores.column", ...scores(frame, result, ask)),
  );
  parent.append(dialog);
  if (won && !stillness.matches) parent.append(confetti());
  const typed = wasTyping && dialog.querySelector("input");
  (typed || dialog).focus({ preventScroll: !typed });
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

/** @param {TableFrame} frame @param {Result} result @param {Ask} ask @param {Result["rows"][number]} row */
function scoreRow(frame, result, ask, { seat, place, credits, points, fools, relation }) {
  const person = frame.seats[seat - 1];
  const isFool = foolsOf(result).includes(seat);
  const sign = isFool
    ? foolsCap()
    : place !== null && (frame.teams ? result.losers.length > 0 && "🏆" : placeSign(person.medal));
  const label = isFool
    ? say("durak")
    : person.medal !== null && !frame.teams && say("place", { n: person.medal });
  const hasLeft = seat !== frame.seat && frame.talk?.gone.includes(seat);
  const note = [result.series && `🤡\u00a0×${fools}`, hasLeft && say("has_left")].filter(Boolean);
  const parts = [
    el("span.place.disc", label && { role: "img", "aria-label": label }, sign),
    avatar(person),
    el(
      "span.who",
      el("span.title", nameTag(person), badge(person.badge)),
      el("span.hint", note.join(" · ")),
    ),
    el("span.stack", change("credits", credits), change("rating", points)),
  ];
  const befriend = () => ask({ type: "befriend", person: person.handle });
  const sent = { role: "img", "aria-label": say("request_sent") };
  return el(
    seat === frame.seat ? "li.row-of.mine" : "li.row-of",
    button(parts, () => openCard(person), "entry"),
    (relation === "stranger" || relation === "asking") &&
      iconButton("befriend", say("add_friend"), befriend),
    relation === "asked" && el("span.round.sent.disc", sent, icon("check")),
  );
}

/** A list for each team, the winners first, under its score in the series. @param {TableFrame} frame @param {Result} result @param {Ask} ask */
function teamLists(frame, result, ask) {
  const sides = new Set(result.rows.map(({ seat }) => frame.seats[seat - 1].side ?? 1));
  return [...sides].flatMap((side) => {
    const rows = result.rows.filter(({ seat }) => frame.seats[seat - 1].side === side);
    const wins = el("span.wins", say("wins"), " ", el("b", `${result.score?.[side - 1] ?? 0}`));
    return [
      el("h2", sideSign(side), sideName(side), wins),
      el("ul", ...rows.map((row) => scoreRow(frame, result, ask, row))),
    ];
  });
}

/** @param {TableFrame} frame @param {Result} result @param {Ask} ask */
function scores(frame, result, ask) {
  if (result.lesson) {
    const lines = result.lesson.map((text) => el("p.note", text));
    return [...lines, button(say(wayBack()), back, "gold")];
  }
  const own = frame.seats.find(({ seat }) => seat === frame.seat);
  const feats = result.achievements.map((title) => `🏅 ${title}`);
  if (result.promoted) feats.unshift(`⭐ ${say("promoted")}`);
  const lists = frame.teams
    ? teamLists(frame, result, ask)
    : [el("ol", ...result.rows.map((row) => scoreRow(frame, result, ask, row)))];
  return [
    el("div.panel", result.series && el("p.hint.series", result.series), ...lists),
    own && result.standing && levelBar(result.standing, own.badge),
    feats.length > 0 && el("div.chips", ...feats.map((text) => el("p.achievement", text))),
    result.rung?.line && el("p.note", result.rung.line),
    result.rung?.reward && el("p.achievement", result.rung.reward),
    result.note && el("p.note", result.note),
    result.call && el("p.note", { role: "status" }, `🔁 ${result.call}`),
    talkPanel(frame, ask),
    el(
      "div.row.after",
      button(
        [icon("cap"), say(own ? "review" : "replay")],
        () => review(result, Boolean(own), ask),
        "glass.small",
      ),
      iconButton("lock", say("verify_deal"), () => showDeal(result.token)),
    ),
    el(
      "div.row.onward",
      button(say(wayBack()), back, "glass"),
      result.rematch && button(say("rematch"), () => ask({ type: "rematch" }), "gold"),
      result.rung && rungButton(result.rung, ask),
    ),
  ];
}

/** @param {NonNullable<Result["rung"]>} rung @param {Ask} ask */
function rungButton({ character, won }, ask) {
  if (!won) return button(say("rematch"), () => ask({ type: "ladder", character }), "gold");
  return button(say("ladder"), () => ask({ type: "home" }).then(() => go("ladder")), "gold");
}

/** @param {Result} result @param {boolean} played @param {Ask} ask */
function review({ token }, played, ask) {
  if (played) ask({ type: "review", token });
  go(`game-${token}`);
}

/** Talk goes on while anyone else stays. @param {TableFrame} frame @param {Ask} ask */
function talkPanel(frame, ask) {
  const { talk, seats, seat: own } = frame;
  const stays = seats.some(
    ({ seat, computer }) => seat !== own && !computer && !talk?.gone.includes(seat),
  );
  if (!talk || !(stays || talk.said.length || hasDraft())) return null;
  const controls = talk.longest
    ? composer(talk.longest, ask)
    : phraseButtons(["well", "thanks", "again"], ask, "glass.small");
  return el(
    "section.column.afterword",
    { "aria-label": say("talk") },
    said(frame),
    (stays || hasDraft()) && controls,
  );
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
