/** One card on the stage. It moves by transform and opacity alone, and can change course in flight. */

/** @import {Spot} from "./geometry.js" */
import { el, stillness } from "../dom.js";
import { CARD_RATIO, clamp, distance } from "./geometry.js";

const SPRING = "cubic-bezier(.22, 1.14, .36, 1)";
const GLIDE = "cubic-bezier(.45, 0, .25, 1)";
/** Flights are rounded to this so that they end together: each ending costs several frames. */
const BEAT_MS = 130;
const FLIP_MS = 260;
const FADE_MS = 90;

/** @param {Spot} a @param {Spot} b */
const isSame = (a, b) => a.x === b.x && a.y === b.y && a.width === b.width && a.turn === b.turn;

export class Sprite {
  /** @type {Animation | null} */
  #flight = null;
  #from;
  #to;
  #width;
  #paper;

  /** @param {Element} art @param {number} width The width that it is drawn at. @param {Spot} spot */
  constructor(art, width, spot) {
    this.#paper = el("div.paper", { "aria-hidden": true }, art);
    this.element = el("div.sprite", this.#paper);
    this.#width = width;
    this.#from = spot;
    this.#to = spot;
    Object.assign(this.element.style, {
      width: `${width}px`,
      height: `${width * CARD_RATIO}px`,
      transform: this.#transform(spot),
    });
  }

  /** Where it is at this moment. @returns {Spot} */
  get spot() {
    const done = this.#flight?.effect?.getComputedTiming().progress ?? 1;
    /** @param {keyof Spot} key */
    const mix = (key) => this.#from[key] + (this.#to[key] - this.#from[key]) * done;
    return { x: mix("x"), y: mix("y"), width: mix("width"), turn: mix("turn") };
  }

  /** @param {Spot} spot */
  jump(spot) {
    this.#flight?.cancel();
    this.#flight = null;
    this.#to = spot;
    this.element.style.transform = this.#transform(spot);
  }

  /** @param {Spot} spot @param {number} [delay] @param {string} [easing] @returns {number} When it lands, in ms. */
  fly(spot, delay = 0, easing = SPRING) {
    if (isSame(spot, this.#to)) return 0;
    const from = this.spot;
    this.jump(spot);
    if (stillness.matches) return 0;
    this.#from = from;
    const wanted = clamp(240, 220 + distance(from, spot) * 0.75, 520);
    const duration = Math.round((delay + wanted) / BEAT_MS) * BEAT_MS - delay;
    const transform = [this.#transform(from), this.#transform(spot)];
    this.#flight = this.element.animate(
      { transform },
      { duration, delay, easing, fill: "backwards" },
    );
    return delay + duration;
  }

  /** Like `fly`, but unseen while it waits, so that a pile of waiting cards need not be drawn. @param {Spot} spot @param {number} delay */
  emerge(spot, delay) {
    this.fly(spot, delay);
    const unseen = { ...this.#from, width: 0 };
    const transform = [unseen, this.#from, spot].map((each) => this.#transform(each));
    const effect = /** @type {KeyframeEffect | undefined} */ (this.#flight?.effect);
    effect?.setKeyframes({ transform, offset: [0, 0.001, 1] });
  }

  /** For a move too small to be worth a flight. @param {Spot} spot */
  nudge(spot) {
    if (this.#flight?.playState === "running") this.fly(spot);
    else if (!isSame(spot, this.#to)) this.jump(spot);
  }

  /** Flies to a pile or a hand, and is gone. @param {Spot} spot @param {number} [delay] */
  leave(spot, delay = 0) {
    const { element } = this;
    for (const name of ["role", "tabindex", "data-card", "aria-label"])
      element.removeAttribute(name);
    element.className = "sprite";
    const lands = this.fly(spot, delay, GLIDE);
    const timing = { duration: FADE_MS, delay: Math.max(0, lands - FADE_MS) };
    element.animate({ opacity: 0 }, timing).onfinish = () => element.remove();
  }

  /** @param {number} delay */
  appear(delay) {
    const timing = { duration: 160, delay: stillness.matches ? 0 : delay };
    this.element.animate({ opacity: [0, 1] }, { ...timing, fill: "backwards" });
  }

  /** @param {Element} back @param {"up" | "down"} side The way that the face ends. @param {number} delay */
  flip(back, side, delay) {
    if (stillness.matches) return;
    const cover = this.#paper.appendChild(el("div.reverse", back));
    /** @type {KeyframeAnimationOptions} */
    const timing = { duration: FLIP_MS, delay, fill: "both" };
    const opacity = side === "up" ? [1, 1, 0, 0] : [0, 0, 1, 1];
    const swap = cover.animate({ opacity, offset: [0, 0.5, 0.5, 1] }, timing);
    if (side === "up") swap.onfinish = () => cover.remove();
    const transform = ["scaleX(1)", "scaleX(.02)", "scaleX(1)"];
    this.#paper.animate({ transform }, { ...timing, fill: "none" });
  }

  shake() {
    if (stillness.matches) return;
    const transform = [0, -5, 4, -3, 2, 0].map((degrees) => `rotate(${degrees}deg)`);
    this.#paper.animate({ transform }, 380);
  }

  /** @param {Spot} spot */
  #transform({ x, y, width, turn }) {
    const [left, top] = [x - this.#width / 2, y - (this.#width * CARD_RATIO) / 2];
    return `translate(${left}px, ${top}px) rotate(${turn}deg) scale(${width / this.#width})`;
  }
}
