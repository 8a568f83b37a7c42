/** Where the cards are, and how each event moves them. It is only for animation, and checks no rule. */

/** @import {GameEvent, Me, Pair, TableFrame} from "../protocol.js" */
import { rankOf, suitOf } from "../words.js";

/**
 * @typedef {object} Position
 * @property {string[]} hand
 * @property {Pair[]} pairs
 * @property {Record<number, number>} counts Each seat's number of cards.
 * @property {number} talon
 * @property {number} discarded
 * @property {string | null} shown The trump that its holder is showing at this moment.
 */
/** @typedef {GameEvent | {kind: "drawn", drawn: [number, number][]} | {kind: "withdrawn", seat: number, card: string}} Happening */

export const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
export const SUITS = ["S", "H", "C", "D"];

/** @param {TableFrame} frame @returns {Position} */
export function positionOf({ hand, pairs, seats, talon, discarded }) {
  const counts = Object.fromEntries(seats.map(({ seat, cards }) => [seat, cards]));
  return { hand, pairs, counts, talon, discarded, shown: null };
}

/** The cards that an event lays on the table. @param {Happening | null} event */
export function laidBy(event) {
  if (event?.kind === "attack") return event.cards;
  return event?.kind === "beat" || event?.kind === "transfer" ? [event.card] : [];
}

/** The cards that an event brings out of a hand, to lay or to show. @param {Happening | null} event */
export const playedBy = (event) => (event?.kind === "show" ? [event.card] : laidBy(event));

/** The cards that an event moves from the table to a hand. @param {Happening | null} event @returns {[number, string][]} */
export function pickedUpBy(event) {
  if (event?.kind === "caught") return event.returned;
  const picksUp = event?.kind === "undone" || (event?.kind === "closed" && event.taken);
  return picksUp ? event.cards.map((card) => [event.seat, card]) : [];
}

/** @param {Position} before @param {Happening} event @param {number | null} me @returns {Position} */
export function after(before, event, me) {
  const shown = event.kind === "show" ? event.card : null;
  const next = { ...before, counts: { ...before.counts }, shown };
  for (const card of laidBy(event)) {
    const { seat } = /** @type {{seat: number}} */ (event);
    next.hand = next.hand.filter((held) => held !== card);
    next.counts[seat]--;
    next.pairs =
      event.kind === "beat"
        ? next.pairs.map((pair) => (pair.attack === event.target ? { ...pair, cover: card } : pair))
        : [...next.pairs, { attack: card, cover: null, seat }];
  }
  for (const [seat, card] of pickedUpBy(event)) {
    if (seat === me) next.hand = [...next.hand, card];
    next.counts[seat]++;
    next.pairs = next.pairs
      .filter((pair) => pair.attack !== card)
      .map((pair) => (pair.cover === card ? { ...pair, cover: null } : pair));
  }
  if (event.kind === "closed" && !event.taken) {
    next.pairs = [];
    next.discarded += event.cards.length;
  }
  for (const [seat, count] of event.kind === "drawn" ? event.drawn : []) {
    next.counts[seat] += count;
    next.talon -= count;
  }
  return next;
}

/**
 * The hand as the player likes it: the cards that they arranged, then the others as the chat sorts them.
 * @param {string[]} hand @param {string} trump @param {Me} me @param {string[]} arranged
 */
export function inOrder(hand, trump, me, arranged) {
  /** @param {string} card */
  const weight = (card) => {
    if (arranged.includes(card)) return arranged.indexOf(card) - 1000;
    const side = Number((suitOf(card) === suitOf(trump)) !== me.trumps_left);
    const rank = RANKS.indexOf(rankOf(card)) * (me.descending ? -1 : 1);
    const suit = SUITS.indexOf(suitOf(card));
    return side * 1000 + (me.by_rank ? rank * 20 + suit : suit * 20 + rank);
  };
  return [...hand].sort((a, b) => weight(a) - weight(b));
}
