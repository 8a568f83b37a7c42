/** A player at the table: their face and name, their role, their clock, and what they say. */

/** @import {Clock, Seat} from "../protocol.js" */
/** @import {Scene} from "./scene.js" */
import { cue } from "../device.js";
import {
  avatar,
  badge,
  el,
  icon,
  nameTag,
  refill,
  setAttributes,
  setText,
  sideName,
  sideSign,
} from "../dom.js";
import { say } from "../words.js";
import { isPartner } from "./scene.js";

const HURRY_SECONDS = 10;
/** A step is about a pixel. Between steps the screen need not be drawn. */
const RING_STEPS = "steps(90)";
/** A clock that is off by less is left running as it is. */
const SAME_SECONDS = 0.3;
const BUBBLE_MS = 2400;

/** @param {number | null} medal Null for one who is safe, but has won no place. */
export const placeSign = (medal) => (medal ? (["🥇", "🥈", "🥉"][medal - 1] ?? `${medal}`) : "✓");

export class SeatView {
  #halves = [el("i"), el("i")];
  #ring = el("span.ring", ...this.#halves.map((half) => el("span", half)));
  #details = el("div.details");
  #count = el("span.count.chip");
  #centre = el("div.centre", el("span.halo"), this.#ring, this.#details, this.#count);
  element = el("div.seat", { role: "img" }, this.#centre);
  /** @type {Seat | null} */
  #seat = null;
  /** @type {Animation[]} */
  #turning = [];
  /** When the ring runs out, or how much is left on it if it stands still. */
  #wound = { total: 0, running: false, due: 0 };
  #drawn = "";
  #timer = 0;

  constructor() {
    // A seat that says something comes to the front. Safari has `:has` only since 15.4.
    const speaks = () => Boolean(this.element.querySelector(".bubble"));
    const observer = new MutationObserver(() =>
      this.element.classList.toggle("speaking", speaks()),
    );
    observer.observe(this.#centre, { childList: true, subtree: true });
  }

  /** @param {Seat} seat @param {Scene} scene @param {number} received When the seat's frame came. */
  draw(seat, { frame, position }, received) {
    const own = seat.seat === frame.seat;
    const count = position.counts[seat.seat];
    const roles = { [frame.attacker]: "attacker", [frame.defender]: "defender" };
    const role = frame.over || seat.place ? null : (roles[seat.seat] ?? null);
    const awaited = frame.awaited === seat.seat || (own && frame.duty === "pass");
    const taking = role === "defender" && frame.taken;
    if (seat !== this.#seat) this.#follow(seat, own, received);
    const state = JSON.stringify([{ ...seat, clock: null }, count, role, awaited, taking]);
    if (state === this.#drawn) return;
    this.#drawn = state;
    const partner = isPartner(frame, seat.seat);
    const out = frame.teams || !seat.medal ? say("is_out") : say("place", { n: seat.medal });
    const facts = [
      seat.name,
      frame.teams && frame.seat && !own && say(partner ? "partner" : "opponent"),
      seat.side && sideName(seat.side),
      seat.place ? out : say("cards", { n: count }),
      role && say(role),
      seat.marked && say("marked"),
      seat.away && say("away"),
    ];
    setAttributes(this.element, {
      "data-side": seat.side,
      "data-role": role,
      "data-awaited": awaited || null,
      "data-absent": seat.away || Boolean(seat.place) || null,
      "aria-label": facts.filter(Boolean).join(", "),
    });
    this.#count.hidden = own || !count;
    setText(this.#count, `${count}`);
    refill(
      this.#details,
      avatar(seat),
      !own && el("span.plate", nameTag(seat)),
      partner ? el("span.partner.chip", say("partner")) : !own && badge(seat.badge),
      seat.side !== null && sideSign(seat.side),
      role && el("span.mark.disc.role", icon(role === "attacker" ? "swords" : "shield")),
      seat.place !== null && el("span.medal", frame.teams ? "🏁" : placeSign(seat.medal)),
      (seat.marked || seat.away) && el("span.flag.chip", seat.away ? "💤" : "🚩"),
      taking && !own && el("span.bubble.speech", say("take")),
    );
  }

  /** @param {string} text @param {"speech" | "reaction"} look */
  bubble(text, look) {
    const bubble = this.#centre.appendChild(el(`span.bubble.${look}`, text));
    setTimeout(() => bubble.remove(), BUBBLE_MS);
  }

  close() {
    clearTimeout(this.#timer);
  }

  /** @param {Seat} seat @param {boolean} own @param {number} received */
  #follow(seat, own, received) {
    if (this.#seat && seat.reaction && seat.reaction.id !== this.#seat.reaction?.id) {
      this.bubble(seat.reaction.sign, "reaction");
      cue("pop");
    }
    this.#seat = seat;
    this.#wind(seat.clock, own, received);
  }

  /** The ring is two half rings, each turning out of sight behind its own window. @param {Clock | null} clock @param {boolean} own @param {number} received */
  #wind(clock, own, received) {
    const wound = this.#wound;
    const due = clock ? clock.left + (clock.running ? received / 1000 : 0) : 0;
    const alike = wound.total === clock?.total && wound.running === clock.running;
    if (alike && Math.abs(wound.due - due) < SAME_SECONDS) return;
    this.#wound = { total: clock?.total ?? 0, running: Boolean(clock?.running), due };
    this.close();
    for (const animation of this.#turning.splice(0)) animation.cancel();
    this.#ring.hidden = !clock;
    if (!clock) return;
    const left = clock.left - (clock.running ? (performance.now() - received) / 1000 : 0);
    for (const [n, half] of this.#halves.entries()) {
      const duration = clock.total * 500;
      const transform = ["rotate(0deg)", "rotate(180deg)"];
      const animation = half.animate(
        { transform },
        { duration, delay: n * duration, easing: RING_STEPS, fill: "both" },
      );
      animation.currentTime = Math.max(0, clock.total - left) * 1000;
      if (!clock.running) animation.pause();
      this.#turning.push(animation);
    }
    const calm = left - Math.min(HURRY_SECONDS, clock.total / 3);
    this.#ring.classList.toggle("hurry", calm <= 0);
    if (calm <= 0 || !clock.running) return;
    this.#timer = setTimeout(() => {
      this.#ring.classList.add("hurry");
      if (own) this.element.dispatchEvent(new Event("hurry", { bubbles: true }));
    }, calm * 1000);
  }
}
