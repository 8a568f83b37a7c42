/** A player at the table: their face and name, their role, their clock, and what they say. */

/** @import {Clock, Seat} from "../protocol.js" */
/** @import {Scene} from "./scene.js" */
import { cue } from "../device.js";
import { avatar, badge, el, icon, nameTag, refill, setAttributes, sideName, sideSign } from "../dom.js";
import { say } from "../words.js";
import { isPartner } from "./scene.js";

const HURRY_SECONDS = 10;
/** A step is about a pixel. Between steps the screen need not be drawn. */
const RING_STEPS = "steps(90)";
const BUBBLE_MS = 2400;

/** @param {number} place */
export const placeSign = (place) => ["🥇", "🥈", "🥉"][place - 1] ?? `${place}`;

export class SeatView {
  #halves = [el("i"), el("i")];
  #ring = el("span.ring", ...this.#halves.map((half) => el("span", half)));
  #details = el("div");
  element = el("div.seat", { role: "img" }, el("span.halo"), this.#ring, this.#details);
  /** @type {Seat | null} */
  #seat = null;
  /** @type {Animation[]} */
  #turning = [];
  #drawn = "";
  #timer = 0;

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
    const out = frame.teams ? say("is_out") : say("place", { n: seat.place ?? 0 });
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
      "data-seat": seat.seat,
      "data-side": seat.side,
      "data-role": role,
      "data-awaited": awaited || null,
      "data-absent": seat.away || Boolean(seat.place) || null,
      "aria-label": facts.filter(Boolean).join(", "),
    });
    refill(
      this.#details,
      avatar(seat),
      !own && el("span.plate", nameTag(seat)),
      partner ? el("span.partner", say("partner")) : !own && badge(seat.badge),
      seat.side !== null && sideSign(seat.side),
      !own && count > 0 && el("span.count", `${count}`),
      role && el("span.mark.role", icon(role === "attacker" ? "swords" : "shield")),
      seat.place !== null && el("span.medal", frame.teams ? "🏁" : placeSign(seat.place)),
      (seat.marked || seat.away) && el("span.flag", seat.away ? "💤" : "🚩"),
      taking && !own && el("span.says", say("take")),
    );
  }

  /** @param {string} text @param {"speech" | "reaction"} look */
  bubble(text, look) {
    const bubble = this.element.appendChild(el(`span.bubble.${look}`, text));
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
