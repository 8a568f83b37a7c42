/** The page's words, which the server translates, and cards in words. */

const RETRY_MS = 1500;
/** @type {Record<string, string>} */
const SIGNS = { S: "♠", H: "♥", C: "♣", D: "♦" };
const COURTS = "JQKA";

/** @type {Record<string, string>} */
let words = {};
let wanted = "";
let loading = Promise.resolve();
/** @type {Intl.NumberFormat} The first is slow to make, so that is done while the words load. */
let numbers;

/** Resolves once the words are in this language. @param {string} tag */
export function speak(tag) {
  const language = /^[a-z]{2,3}\b/.exec(tag.toLowerCase())?.[0] ?? "en";
  if (language !== wanted) {
    wanted = language;
    loading = load(language);
  }
  return loading;
}

/** @param {string} language */
async function load(language) {
  while (language === wanted) {
    const answer = fetch(`words/${language}`)
      .then((response) => (response.ok ? response.json() : null))
      .catch(() => null);
    numbers = new Intl.NumberFormat(language);
    const loaded = await answer;
    if (loaded && language === wanted) {
      words = loaded;
      document.documentElement.lang = language;
      document.title = say("durak");
      return;
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/** @param {string} key @param {Record<string, string | number>} [values] */
export function say(key, values = {}) {
  if (!(key in words)) console.error(`No words for ${key}`);
  return (words[key] ?? "").replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {number} n */
export const number = (n) => numbers.format(n);

/** @param {string} card */
export const rankOf = (card) => card.slice(0, -1);

/** @param {string} card */
export const suitOf = (card) => card.slice(-1);

/** As a screen reader should say it. @param {string} card */
export function cardName(card) {
  const rank = rankOf(card);
  return say(`of_${suitOf(card)}`, { rank: COURTS.includes(rank) ? say(`rank_${rank}`) : rank });
}

/** @param {string} card @param {string} courts The player's letters for jack to ace. */
export const rankLabel = (card, courts) => courts[COURTS.indexOf(rankOf(card))] ?? rankOf(card);

/** Like `Q♠`. The selector asks for the plain sign, not the emoji. @param {string} card @param {string} courts */
export const cardLabel = (card, courts) => `${rankLabel(card, courts)}${SIGNS[suitOf(card)]}\ufe0e`;

/** Roughly, in one unit. @param {number} seconds */
export function duration(seconds) {
  if (seconds < 120) return say("seconds", { n: Math.max(0, Math.round(seconds)) });
  if (seconds < 7200) return say("minutes", { n: Math.round(seconds / 60) });
  return say("hours", { n: Math.round(seconds / 3600) });
}
