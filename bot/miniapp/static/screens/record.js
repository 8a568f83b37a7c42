/** A player's record, as their own profile and their card both show it. */

/** @import {Person, Record as PlayerRecord, Standing} from "../protocol.js" */
import { amount, avatar, badge, el, nameTag } from "../dom.js";
import { placeSign } from "../table/seat.js";
import { number, say } from "../words.js";
import { meter } from "./parts.js";

/** @type {Record<string, string>} */
const SIGNS = {
  "first-win": "🌱",
  "ten-wins": "🎩",
  "hundred-wins": "🦈",
  regular: "☕",
  "three-in-a-row": "🔥",
  "ten-in-a-row": "🚀",
  "good-loser": "🤡",
  wall: "🧱",
  "beat-six": "🛡️",
  "trump-an-ace": "🏹",
  "four-of-a-kind": "🍀",
  transfers: "↪️",
  "transfer-chain": "🥔",
  catch: "🦅",
  "get-away": "🎭",
  "no-trump-win": "✋",
  "no-take-win": "✨",
  comeback: "🎢",
  "first-of-six": "🏁",
  "trump-ace-finish": "👑",
  pogony: "🎖️",
  "photo-finish": "📸",
  "beat-hard": "🧠",
};

/** @param {string} name */
export const achievementSign = (name) =>
  el("span.emoji-sign", { "aria-hidden": true }, SIGNS[name] ?? "🏅");

/** @param {Person} person @param {PlayerRecord | null} record */
export function portrait(person, record) {
  const honours = record?.honours.map(({ contest, place, times }) =>
    el("span.plaque", `${placeSign(place)} ${say(contest)} ×${times}`),
  );
  return el(
    "section.hero.felt.column.portrait",
    avatar(person),
    el("h2.wordmark", nameTag(person)),
    record && levelBar(record.standing, person.badge, record.rank),
    Boolean(honours?.length) && el("p.chips", ...(honours ?? [])),
  );
}

/** @param {Standing} standing @param {string} sign The badge. @param {number | null} [rank] */
export function levelBar({ rating, league, level, percent }, sign, rank) {
  const way = percent === null ? say("highest_level") : say("of_the_level", { n: percent });
  return el(
    "div.plaque.level",
    el("p.strip", el("b", badge(sign), " ", league), amount("rating", rating)),
    meter((percent ?? 100) / 100, way),
    el(
      "p.strip.small-print",
      el("span", level),
      el("span", rank ? say("rank", { n: number(rank) }) : way),
    ),
  );
}

/** @param {PlayerRecord} record */
export function figures({ games, wins, fools, best_streak }) {
  /** @param {string} label @param {string} value */
  const figure = (label, value) => el("div", el("dt", label), el("dd", value));
  return el(
    "dl.panel.figures",
    figure(say("games"), number(games)),
    figure(say("wins_count"), games ? `${Math.round((100 * wins) / games)}\u00a0%` : "–"),
    figure(say("times_fool"), number(fools)),
    figure(say("best_streak"), number(best_streak)),
  );
}
