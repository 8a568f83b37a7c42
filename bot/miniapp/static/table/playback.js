/** Shows frames one event at a time, at a pace that the eye can follow, and hurries when behind. */

/** @import {TableFrame} from "../protocol.js" */
/** @import {Happening, Position} from "./position.js" */
import { after, positionOf } from "./position.js";

/**
 * @typedef {object} Step
 * @property {Position} position
 * @property {Happening | null} event
 * @property {TableFrame | null} frame Set once the table looks as the frame says. Until then
 *   moves are made on the frame before, so that a late throw-in never leads the next bout.
 * @property {boolean} settled Whether it is the last step of its frame.
 * @property {number} received When its frame came, by `performance.now`.
 */

/** @type {Partial<Record<Happening["kind"], number>>} How long each event is left to be seen. */
const HOLD_MS = { deal: 1300, closed: 380, drawn: 320, show: 1200, caught: 700, accused: 400 };
const USUAL_HOLD_MS = 200;
const LAST_LOOK_MS = 850;
const UNHURRIED_STEPS = 4;
const MOST_STEPS = 16;

export class Playback {
  /** @type {Step[]} */
  #queue = [];
  /** @type {Position | null} */
  #newest = null;
  #last = { at: 0, hold: 0 };
  #timer = 0;
  #show;

  /** @param {(step: Step) => void} show */
  constructor(show) {
    this.#show = show;
  }

  /** @param {TableFrame} frame */
  add(frame) {
    const final = positionOf(frame);
    const received = performance.now();
    const events = frame.events.filter(({ kind }) => this.#newest || kind === "deal");
    let position = this.#newest ?? final;
    for (const [n, event] of events.entries()) {
      const last = n === events.length - 1;
      const common = { frame: last ? frame : null, received };
      /** @type {Happening[]} */
      const parts = [event];
      if (event.kind === "closed" && event.drawn.length) parts.push({ ...event, kind: "drawn" });
      if (event.kind === "show") parts.push({ ...event, kind: "withdrawn" });
      for (const part of parts) {
        const settled = last && part === parts[parts.length - 1];
        position = settled ? final : after(position, part, frame.seat);
        this.#queue.push({ position, event: part, settled, ...common });
      }
    }
    const plain = { position: final, event: null, frame, settled: true, received };
    if (document.hidden || this.#queue.length > MOST_STEPS) this.#queue = [plain];
    else if (!events.length) this.#queue.push(plain);
    this.#newest = final;
    this.#advance();
  }

  stop() {
    clearTimeout(this.#timer);
  }

  #advance() {
    this.stop();
    while (this.#queue.length) {
      const [step] = this.#queue;
      const wait = this.#last.at + this.#holdBefore(step) - performance.now();
      if (wait > 0) {
        this.#timer = setTimeout(() => this.#advance(), wait);
        return;
      }
      this.#queue.shift();
      if (step.event) {
        this.#last = { at: performance.now(), hold: HOLD_MS[step.event.kind] ?? USUAL_HOLD_MS };
      }
      this.#show(step);
    }
  }

  /** @param {Step} step */
  #holdBefore({ event }) {
    if (!event) return 0;
    const behind = this.#queue.filter((step) => step.event).length;
    const hold = event.kind === "closed" ? LAST_LOOK_MS : this.#last.hold;
    return hold * Math.min(1, (UNHURRIED_STEPS / behind) ** 2);
  }
}
