/** Taps, long presses, drags and flicks, by mouse, finger or pen. */

/** @import {Point} from "./geometry.js" */
/** @import {Table} from "./table.js" */
import { cue } from "../device.js";
import { clamp, distance } from "./geometry.js";

const DRAG_PX = 9;
const LONG_PRESS_MS = 450;
/** A flick's least speed upwards, in pixels a millisecond, over its last `TRAIL_MS`. */
const FLICK_SPEED = 0.45;
const TRAIL_MS = 90;

/** @param {Event} event */
export function cardOf({ target }) {
  const sprite = target instanceof Element ? target.closest("[data-card]") : null;
  return sprite?.getAttribute("data-card") ?? null;
}

/** @param {Table} table @param {AbortSignal} signal */
export function listenToPointer(table, signal) {
  /** @type {Press | null} */
  let press = null;
  let released = Number.NEGATIVE_INFINITY;
  /** @param {PointerEvent} event */
  const end = (event) => {
    if (press?.id !== event.pointerId) return;
    press.end(event);
    press = null;
    released = event.timeStamp;
  };
  table.element.addEventListener("pointerdown", (event) => {
    const onControl = event.target instanceof Element && event.target.closest("button");
    if (event.button || !event.isPrimary || onControl) return;
    press?.cancel();
    press = new Press(table, event);
  });
  // A screen reader clicks with no pointer.
  table.element.addEventListener("click", (event) => {
    const card = cardOf(event);
    if (card && event.timeStamp - released > 500) table.player.tap(card);
  });
  table.element.addEventListener("contextmenu", (event) => event.preventDefault());
  // Else Chromium takes a flick for a scroll, and spends the next tap on stopping it.
  table.element.addEventListener("touchmove", (event) => cardOf(event) && event.preventDefault());
  addEventListener("pointermove", (e) => press?.id === e.pointerId && press.move(e), { signal });
  addEventListener("pointerup", end, { signal });
  addEventListener("pointercancel", end, { signal });
}

/** One touch, from down to up. */
class Press {
  /** @type {"tap" | "long" | "drag"} */
  #kind = "tap";
  /** @type {(Point & {time: number})[]} */
  #trail = [];
  /** From the finger to the card's centre. */
  #offset = { x: 0, y: 0 };
  #timer = 0;
  #table;
  #origin;
  #start;
  #card;

  /** @param {Table} table @param {PointerEvent} event */
  constructor(table, event) {
    this.id = event.pointerId;
    this.#table = table;
    this.#origin = table.element.getBoundingClientRect();
    this.#start = this.#track(event);
    this.#card = cardOf(event) ?? "";
    if (this.#isOwn()) this.#timer = setTimeout(() => this.#gather(), LONG_PRESS_MS);
  }

  /** @param {PointerEvent} event */
  move(event) {
    const point = this.#track(event);
    if (!this.#isOwn()) return;
    if (this.#kind !== "drag" && distance(point, this.#start) > DRAG_PX) this.#lift();
    if (this.#kind === "drag") this.#carry(point);
  }

  /** @param {PointerEvent} event */
  end(event) {
    clearTimeout(this.#timer);
    const { player, scene } = this.#table;
    const point = this.#track(event);
    if (event.type === "pointercancel") this.cancel();
    else if (this.#kind === "drag") this.#letGo(point);
    else if (this.#kind === "long" || distance(point, this.#start) > 2 * DRAG_PX) return;
    else if (this.#card) player.tap(this.#card);
    else if (point.y < scene.layout.promptY) player.tapFelt();
    else player.release();
  }

  cancel() {
    clearTimeout(this.#timer);
    this.#table.player.release();
  }

  #isOwn() {
    return this.#table.scene.position.hand.includes(this.#card);
  }

  #gather() {
    if (!this.#table.player.gather(this.#card)) return;
    this.#kind = "long";
    cue("lift");
  }

  #lift() {
    clearTimeout(this.#timer);
    const { board, player, scene } = this.#table;
    const card = this.#card;
    const centre = board.sprites.get(card)?.spot ?? this.#start;
    const others = scene.selected.includes(card) ? scene.selected.filter((c) => c !== card) : [];
    this.#kind = "drag";
    this.#offset = { x: centre.x - this.#start.x, y: centre.y - this.#start.y };
    cue("lift");
    player.hold({ dragged: [card, ...others], selected: [], accused: null });
  }

  /** @param {Point} point */
  #carry(point) {
    const { board, player, scene } = this.#table;
    const { layout, dragged } = scene;
    const { centre, width } = this.#carried(point);
    const velocity = this.#velocity();
    const turn = clamp(-14, velocity.x * 12, 14);
    for (const [n, card] of dragged.entries()) {
      const x = centre.x + n * width * 0.3;
      board.sprites.get(card)?.jump({ x, y: centre.y + n * 3, width, turn: turn + n * 5 });
    }
    const overTable = point.y < layout.handTop;
    const aim = overTable ? (player.aimAt(centre) ?? player.aimAt(point)) : null;
    if (aim !== scene.aim) player.hold({ aim });
    // A card on its way up to the table must not shuffle the hand that it crosses.
    if (!overTable && dragged.length === 1 && Math.abs(velocity.x) > 2 * Math.abs(velocity.y)) {
      this.#reorder(centre);
    }
  }

  /** As the card rises it shrinks to the table's size, and centres on the finger. @param {Point} point */
  #carried(point) {
    const { layout, stage } = this.#table.scene;
    const risen = clamp(0, (layout.handTop - point.y) / stage.cardWidth, 1);
    const width = 1.08 * (layout.hand[0].width * (1 - risen) + layout.cells[0].width * risen);
    const x = point.x + this.#offset.x * (1 - risen);
    return { centre: { x, y: point.y + this.#offset.y * (1 - risen) }, width };
  }

  /** @param {Point} centre */
  #reorder(centre) {
    const { layout, position } = this.#table.scene;
    const distances = layout.hand.map((spot) => distance(spot, centre));
    const index = distances.indexOf(Math.min(...distances));
    if (position.hand[index] !== this.#card) this.#table.previewOrder(this.#card, index);
  }

  /** Whether the finger has risen from the hand's lower row, but no further than the upper. @param {Point} point */
  #isOnAnotherRow(point) {
    const { hand, handTop } = this.#table.scene.layout;
    const hasRows = hand[hand.length - 1].y - hand[0].y > hand[0].width / 3;
    return hasRows && point.y >= handTop;
  }

  /** @param {Point} point */
  #letGo(point) {
    const { player, scene } = this.#table;
    const { dragged, aim, layout, targets } = scene;
    const speed = this.#velocity();
    const upwards = -speed.y > Math.max(FLICK_SPEED, Math.abs(speed.x) * 0.8);
    const flicked =
      upwards && this.#start.y - point.y > 2.5 * DRAG_PX && !this.#isOnAnotherRow(point);
    if (!dragged.length) return player.release();
    if (flicked) {
      // What a flicked card happens to be over counts only if the card can go there.
      const fits = targets.includes(aim ?? "");
      const flight = Math.max(0, (layout.cells[0].y - point.y) / speed.y);
      const towards = { x: point.x + speed.x * flight, y: point.y + speed.y * flight };
      return player.drop(dragged, fits ? aim : null, towards);
    }
    if (aim || point.y < layout.promptY) return player.drop(dragged, aim, point);
    // Going straight up or down shuffles nothing on the way, but may have led to another row.
    if (dragged.length === 1 && point.y >= layout.handTop)
      this.#reorder(this.#carried(point).centre);
    const index = this.#table.scene.position.hand.indexOf(this.#card);
    if (this.#table.isReordering) player.arrange(this.#card, index);
    return player.release();
  }

  /** @param {PointerEvent} event */
  #track({ clientX, clientY, timeStamp: time }) {
    const point = { x: clientX - this.#origin.left, y: clientY - this.#origin.top, time };
    // One older point is kept, for devices that report seldom.
    while (this.#trail.length > 2 && time - this.#trail[1].time > TRAIL_MS) this.#trail.shift();
    this.#trail.push(point);
    return point;
  }

  #velocity() {
    const [first, last] = [this.#trail[0], this.#trail[this.#trail.length - 1]];
    const time = Math.max(last.time - first.time, 1);
    return { x: (last.x - first.x) / time, y: (last.y - first.y) / time };
  }
}
