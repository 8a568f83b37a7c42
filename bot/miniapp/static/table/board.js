/** All the cards on the stage. Given where they should lie, it flies them there. */

/** @import {Spot} from "./geometry.js" */
/** @import {Happening} from "./position.js" */
/** @import {Scene} from "./scene.js" */
import { cardBack, cardFace } from "../art/cards.js";
import { el, setAttributes } from "../dom.js";
import { cardName, say } from "../words.js";
import { inCell, inFan, onShow, scatter } from "./geometry.js";
import { pickedUpBy, playedBy } from "./position.js";
import { Sprite } from "./sprite.js";

/**
 * @typedef {object} Piece
 * @property {string} key The card, or a name for a card back.
 * @property {"hand" | "table" | "shown" | "trump" | "talon" | "discard" | "fan"} zone
 * @property {Spot} spot
 * @property {string} [back] The theme of a card that lies face down.
 * @property {number} [seat] Who holds it.
 * @property {number} [index] Its place in that hand.
 */

const LAYERS = { trump: 10, talon: 20, discard: 30, fan: 40, hand: 200, table: 300, shown: 460 };
const LEAVING_LAYER = 400;
const DRAGGED_LAYER = 600;
const MOST_BACKS = 9;
const DEAL_MS = 850;

export class Board {
  hand = el("div.hand", { role: "group", "aria-label": say("my_hand") });
  table = el("div.pairs", { role: "group", "aria-label": say("table") });
  scenery = el("div.scenery", { "aria-hidden": true });
  /** @type {Map<string, Sprite>} */
  sprites = new Map();

  /** Forgets every card, for when their size or their art has changed. */
  clear() {
    for (const { element } of this.sprites.values()) element.remove();
    this.sprites.clear();
  }

  /** @param {Scene} scene @param {Happening | null} event What has just happened. */
  draw(scene, event) {
    const pieces = [
      ...piles(scene),
      ...fans(scene),
      ...pairs(scene),
      ...hand(scene),
      ...shown(scene),
    ];
    const keys = new Set(pieces.map(({ key }) => key));
    const gone = [...this.sprites].filter(([key]) => !keys.has(key));
    for (const [n, [key, sprite]] of gone.entries()) {
      this.sprites.delete(key);
      this.#dismiss(sprite, key, scene, event, (n * 140) / gone.length);
    }
    let arrivals = 0;
    /** @type {Partial<typeof LAYERS>} */
    const depths = {};
    for (const piece of pieces) {
      const known = this.sprites.get(piece.key);
      const sprite = known ?? this.#introduce(piece, scene, event, arrivals++);
      const dragged = scene.dragged.includes(piece.key);
      const zone = piece.key === scene.position.shown ? "shown" : piece.zone;
      depths[zone] = (depths[zone] ?? LAYERS[zone]) + 1;
      sprite.element.style.zIndex = `${depths[zone] + (dragged ? DRAGGED_LAYER : 0)}`;
      if (known && piece.zone === "fan") sprite.nudge(piece.spot);
      else if (known && !dragged) sprite.fly(piece.spot);
      if (!piece.back) describe(sprite.element, piece, scene);
    }
    this.#file(this.table, pieces, "table");
    if (!scene.dragged.length) this.#file(this.hand, pieces, "hand");
  }

  /** Keeps the document in reading order, for screen readers. @param {HTMLElement} group @param {Piece[]} pieces @param {Piece["zone"]} zone */
  #file(group, pieces, zone) {
    const focused = document.activeElement;
    const members = pieces.filter((piece) => piece.zone === zone);
    /** @type {Element | null} */
    let next = null;
    // Moving an element has it painted anew, so those that are in order stay, leaving cards among them.
    for (const { key } of members.reverse()) {
      const { element } = /** @type {Sprite} */ (this.sprites.get(key));
      const misplaced =
        next && next.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING;
      if (element.parentNode !== group || misplaced) group.insertBefore(element, next);
      next = element;
    }
    if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus();
  }

  /** @param {Piece} piece @param {Scene} scene @param {Happening | null} event @param {number} nth Of those that arrive now. */
  #introduce(piece, scene, event, nth) {
    const { stage, frame } = scene;
    const { key, back, spot, zone } = piece;
    const { from, delay, seen } = entrance(piece, scene, event, nth);
    const art = back ? cardBack(back) : cardFace(key, frame.me.courts);
    const width = back ? spot.width * (zone === "fan" ? 1.5 : 1) : stage.cardWidth;
    const sprite = new Sprite(art, width, from ?? spot);
    this.sprites.set(key, sprite);
    this.scenery.append(sprite.element);
    if (from) sprite[seen || !delay ? "fly" : "emerge"](spot, delay);
    else if (event) sprite.appear(delay);
    if (from && !back && zone !== "table") sprite.flip(cardBack(frame.theme), "up", delay + 40);
    return sprite;
  }

  /** @param {Sprite} sprite @param {string} key @param {Scene} scene @param {Happening | null} event @param {number} delay */
  #dismiss(sprite, key, scene, event, delay) {
    const { frame, stage } = scene;
    const lastDrawer =
      event?.kind === "drawn" && key === frame.trump && event.drawn.slice(-1)[0]?.[0];
    const shower = event?.kind === "withdrawn" && event.card === key && event.seat;
    const holder =
      pickedUpBy(event).find(([, card]) => card === key)?.[0] ?? (lastDrawer || shower);
    const swept = event?.kind === "closed" && !event.taken && event.cards.includes(key);
    if (!holder && !swept) return sprite.element.remove();
    sprite.element.style.zIndex = `${LEAVING_LAYER}`;
    if (swept) sprite.flip(cardBack(frame.theme), "down", 0);
    const discard = { ...stage.discard, turn: 30 * scatter(key) };
    return sprite.leave(holder ? handSpot(scene, holder) : discard, delay);
  }
}

/** Where a new piece flies in from, when, and whether it is seen waiting there. With no `from` it fades in. @param {Piece} piece @param {Scene} scene @param {Happening | null} event @param {number} nth */
function entrance({ key, zone, seat = 0, index = 0 }, scene, event, nth) {
  const { stage, frame, layout } = scene;
  const held = zone === "hand" || zone === "fan";
  if (event?.kind === "deal") {
    const from = { ...layout.cells[0], x: stage.width / 2, width: stage.talon.width };
    const share = (index + (seat - 1) / frame.seats.length) / 6;
    const last = index === 5 && seat === frame.seats.length;
    return { from, delay: 120 + DEAL_MS * (held ? share : 1), seen: !held || last };
  }
  if (event?.kind === "drawn" && held) return { from: stage.talon, delay: Math.min(nth * 60, 420) };
  if (event && "seat" in event && playedBy(event).includes(key)) {
    return { from: handSpot(scene, event.seat), delay: nth * 70 };
  }
  return { from: null, delay: event?.kind === "closed" || pickedUpBy(event).length ? 420 : 0 };
}

/** The middle of a seat's hand. @param {Scene} scene @param {number} seat @returns {Spot} */
function handSpot({ stage, opponents }, seat) {
  const point = stage.seats[opponents.findIndex((opponent) => opponent.seat === seat)];
  const own = { x: stage.width / 2, y: stage.height, width: stage.cardWidth, turn: 0 };
  return point ? { ...inFan(stage, point, 0, 1), turn: -24 } : own;
}

/** @param {Scene} scene @returns {Generator<Piece>} */
function* piles({ stage: { talon, discard, unit }, position, frame }) {
  const back = frame.theme;
  if (position.talon) {
    const spot = { ...talon, x: talon.x + talon.width * 0.52, turn: 93 };
    yield { key: frame.trump, zone: "trump", spot };
  }
  for (let n = 0; n < Math.ceil((position.talon - 1) / 7); n++) {
    const spot = { ...talon, x: talon.x - n * 1.2 * unit, y: talon.y - n * 1.6 * unit, turn: -3 };
    yield { key: `talon ${n}`, zone: "talon", spot, back };
  }
  for (let n = 0; n < Math.min(6, Math.ceil(position.discarded / 3)); n++) {
    const spot = {
      ...discard,
      y: discard.y + 5 * unit * Math.sin(n * 4),
      turn: 26 * Math.cos(n * 2.4 + 1),
    };
    yield { key: `discard ${n}`, zone: "discard", spot, back };
  }
}

/** @param {Scene} scene @returns {Generator<Piece>} */
function* fans({ stage, opponents, position }) {
  for (const [n, { seat, theme }] of opponents.entries()) {
    const count = Math.min(position.counts[seat], MOST_BACKS);
    for (let index = 0; index < count; index++) {
      const spot = inFan(stage, stage.seats[n], index, count);
      yield { key: `fan ${seat} ${theme} ${index}`, zone: "fan", spot, back: theme, seat, index };
    }
  }
}

/** @param {Scene} scene @returns {Generator<Piece>} */
function* pairs({ layout, position }) {
  for (const [n, { attack, cover }] of position.pairs.entries()) {
    const cell = layout.cells[n];
    yield { key: attack, zone: "table", spot: inCell(cell, attack, cover ? "under" : "alone") };
    if (cover) yield { key: cover, zone: "table", spot: inCell(cell, cover, "over") };
  }
}

/** @param {Scene} scene @returns {Generator<Piece>} */
function* hand({ stage, layout, position, frame, selected, playable }) {
  for (const [index, key] of position.hand.entries()) {
    const spot = layout.hand[index];
    const lift = selected.includes(key) ? 0.24 : playable?.includes(key) ? 0.08 : 0;
    const raised = { ...spot, y: spot.y - lift * spot.width };
    const place = key === position.shown ? onShow(stage, layout) : raised;
    yield { key, zone: "hand", spot: place, seat: frame.seat ?? 0, index };
  }
}

/** Another player's trump, while they show it. @param {Scene} scene @returns {Generator<Piece>} */
function* shown({ stage, layout, position: { shown: key, hand } }) {
  if (key && !hand.includes(key)) yield { key, zone: "shown", spot: onShow(stage, layout) };
}

/** Gives a face-up card its name, its role and its marks. @param {HTMLElement} element @param {Piece} piece @param {Scene} scene */
function describe(element, { key, zone }, scene) {
  const { selected, playable, targets, position } = scene;
  const inHand = zone === "hand";
  const isTarget = targets.includes(key);
  const isButton = inHand || isTarget || scene.frame.challenges.includes(key);
  const beaten = position.pairs.find((pair) => pair.cover === key)?.attack;
  const card = cardName(key);
  const name = beaten ? say("covers", { card, target: cardName(beaten) }) : card;
  const marks = {
    selected: selected.includes(key) || scene.accused === key,
    dragged: scene.dragged.includes(key),
    dim: inHand && playable && !playable.includes(key),
    target: isTarget,
    aimed: scene.aim === key,
    shown: position.shown === key,
  };
  setAttributes(element, {
    class: ["sprite", ...Object.entries(marks).flatMap(([mark, on]) => (on ? mark : []))].join(" "),
    "data-card": key,
    role: isButton ? "button" : "img",
    tabindex: isButton ? (!inHand || key === scene.cursor ? 0 : -1) : null,
    "aria-label": isTarget ? say("beat", { card }) : name,
    "aria-pressed": inHand ? marks.selected : null,
    "aria-description": inHand && playable?.includes(key) ? say("playable") : null,
  });
}
