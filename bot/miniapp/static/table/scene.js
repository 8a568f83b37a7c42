/** All that is drawn at one moment, worked out from the frame and from what the player is doing. */

/** @import {TableFrame} from "../protocol.js" */
/** @import {Stage} from "./geometry.js" */
/** @import {Position} from "./position.js" */
/** @typedef {ReturnType<typeof sceneOf>} Scene */
import { rankOf } from "../words.js";
import { layoutOf } from "./geometry.js";

/** @typedef {{kind: "attack", cards: string[]} | {kind: Place, card: string} | {kind: "beat", target: string, card: string}} Lay */
/**
 * @typedef {object} Grip What the player is selecting or dragging.
 * @property {string[]} selected
 * @property {string[]} dragged
 * @property {string | null} aim The card or the drop place under a dragged card.
 * @property {string | null} accused The card that they are about to challenge.
 * @property {string | null} cursor The card of the hand that the Tab key goes to.
 */

/** @typedef {typeof PLACES[number]} Place */

/** The drop places beside the pairs, named after their moves. */
export const PLACES = /** @type {const} */ (["transfer", "show"]);
/** The drop place that plays all the cards of a rank. */
export const ALL = "all";

/** @param {Lay} lay */
export function moveText(lay) {
  if (lay.kind === "attack") return `attack ${lay.cards.join(" ")}`;
  return lay.kind === "beat" ? `beat ${lay.target} ${lay.card}` : `${lay.kind} ${lay.card}`;
}

/** The unbeaten card or the drop place on which a move is made. @param {Lay} lay */
const aimOf = (lay) => (lay.kind === "beat" ? lay.target : lay.kind);

/** Whether a seat is on the player's side. @param {TableFrame} frame @param {number} seat */
export const isPartner = ({ teams, seats, seat: own }, seat) =>
  Boolean(teams && own && own !== seat && seats[own - 1].side === seats[seat - 1].side);

/** The others, clockwise from the player's left. @param {TableFrame} frame */
export function opponentsOf({ seats, seat }) {
  return seat ? [...seats.slice(seat), ...seats.slice(0, seat - 1)] : seats;
}

/** Every way in which a card might be meant, likeliest first. @param {TableFrame} frame @param {Position} position @param {string} card @returns {Lay[]} */
export function guesses(frame, { pairs }, card) {
  if (frame.seat !== frame.defender) return [{ kind: "attack", cards: [card] }];
  const unbeaten = pairs.filter((pair) => !pair.cover);
  /** @type {Lay[]} */
  const beats = unbeaten.map(({ attack }) => ({ kind: "beat", target: attack, card }));
  const transfers = PLACES.map((kind) => ({ kind, card }));
  return unbeaten.length === pairs.length ? [...beats, ...transfers] : beats;
}

/** The guesses that the server lists, and that break no rule. @param {TableFrame} frame @param {Position} position @param {string} card */
export function fairMeanings(frame, position, card) {
  const fair = frame.legal.filter((move) => !frame.cheats.includes(move));
  return guesses(frame, position, card).filter((lay) => fair.includes(moveText(lay)));
}

/** What a tap on a card can mean: a cheat only if it has no fair move. @param {TableFrame} frame @param {Position} position @param {string} card */
export function meanings(frame, position, card) {
  const fair = fairMeanings(frame, position, card);
  if (fair.length) return fair;
  return guesses(frame, position, card).filter((lay) => frame.legal.includes(moveText(lay)));
}

/** A card, and the others of its rank that can attack with it. @param {TableFrame} frame @param {Position} position @param {string} card */
export function withMates(frame, position, card) {
  if (fairMeanings(frame, position, card)[0]?.kind !== "attack") return [card];
  const mates = position.hand.filter((other) => other !== card && rankOf(other) === rankOf(card));
  return [card, ...mates].slice(0, Math.max(1, frame.limit - position.pairs.length));
}

/** @param {TableFrame} frame @param {Position} position @param {Stage} stage @param {Grip} grip */
export function sceneOf(frame, position, stage, grip) {
  /** @param {string} card */
  const fair = (card) => fairMeanings(frame, position, card);
  const held = grip.dragged.length ? grip.dragged : grip.selected;
  const options = held.length ? meanings(frame, position, held[0]) : [];
  const mates = held.length ? withMates(frame, position, held[0]) : [];
  const untouched = !position.shown && position.pairs.every((pair) => !pair.cover);
  const places = PLACES.filter(
    (kind) => untouched && position.hand.some((card) => frame.legal.includes(`${kind} ${card}`)),
  );
  const marksPlayable = frame.highlight && frame.legal.length > 0;
  return {
    ...grip,
    frame,
    position,
    stage,
    options,
    places,
    opponents: opponentsOf(frame),
    layout: layoutOf(stage, position.hand.length, position.pairs.length + places.length),
    cursor: position.hand.find((card) => card === grip.cursor) ?? position.hand[0],
    targets: options.map(aimOf),
    /** The cards that could go together, if they are more than the player holds now. */
    mates: mates.length > held.length ? mates : [],
    playable: frame.advice
      ? position.hand.filter((card) => card === frame.advice?.card)
      : marksPlayable
        ? position.hand.filter((card) => fair(card).length)
        : null,
  };
}
