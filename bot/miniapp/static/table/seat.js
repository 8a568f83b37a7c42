/** A player at the table: their face and name, their role, their clock, and what they say. */

/** @import {Clock, Seat} from "../protocol.js" */
/** @import {Scene} from "./scene.js" */
import { cue } from "../device.js";
import {
  avatar,
  badge,
  button,
  el,
  icon,
  refill,
  setAttributes,
  setText,
  sideName,
  sideSign,
} from "../dom.js";
import { openCard } from "../sheet.js";
import { say } from "../words.js";
import { isPartner } from "./scene.js";

const HURRY_SECONDS = 10;
/** A step is about a pixel. Between steps the screen need not be drawn. */
const RING_STEPS = "steps(90)";
/** A clock that is off by less is left running as it is. */
const SAME_SECONDS = 0.3;
const BUBBLE_MS = 2400;
const MS_A_LETTER = 45;

/** @param {number | null} medal Null for one who is safe, but has won no place. */
export const placeSign = (medal) => (medal ? (["🥇", "🥈", "🥉"][medal - 1] ?? "🏅") : "✓");

export class SeatView {
  #halves = [el("i"), el("i")];
  #ring = el("span.ring", ...this.#halves.map((half) => el("span", half)));
  #details = el("div.details");
  #count = el("span.count.chip");
  #centre = el(
    "div.centre",
    { "aria-hidden": true },
    el("span.halo"),
    this.#ring,
    this.#details,
    this.#count,
  );
  #label = el("span.unseen");
  element = button([this.#label, this.#centre], () => this.#seat && openCard(this.#seat), "seat");
  /** @type {Seat | null} */
  #seat = null;
  /** @type {Animation[]} */
  #turning = [];
  /** When the ring runs out, or how much is left on it if it stands still. */
  #wound = { total: 0, running: false, due: 0 };
  #drawn = "";
  #timer = 0;

  /** @param {() => void} onBubble Called when one comes or goes. */
  constructor(onBubble) {
    // A seat that says something comes to the front. Safari has `:has` only since 15.4.
    const observer = new MutationObserver(() => {
      const speaks = Boolean(this.element.querySelector(".bubble"));
      if (speaks || this.element.classList.contains("speaking")) onBubble();
      this.element.classList.toggle("speaking", speaks);
    });
    observer.observe(this.#centre, { childList: true, subtree: true });
  }

  /** @param {Seat} seat @param {Scene} scene @param {number} received When the seat's frame came. @param {string} name As much of it as fits. */
  draw(seat, { frame, position }, received, name) {
    const own = seat.seat === frame.seat;
    const count = position.counts[seat.seat];
    const roles = { [frame.attacker]: "attacker", [frame.defender]: "defender" };
    const role = frame.over || seat.place ? null : (roles[seat.seat] ?? null);
    const awaited = frame.awaited === seat.seat || (own && frame.duty === "pass");
    const taking = role === "defender" && frame.taken;
    if (seat !== this.#seat) this.#follow(seat, own, received);
    const state = JSON.stringify([{ ...seat, clock: null }, name, count, role, awaited, taking]);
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
    });
    setText(this.#label, facts.filter(Boolean).join(", "));
    this.#count.hidden = own || !count;
    setText(this.#count, `${count}`);
    refill(
      this.#details,
      avatar(seat),
      !own && el("span.plate", el("bdi.name", name)),
      partner ? el("span.partner.chip", say("partner")) : !own && badge(seat.badge),
      seat.side !== null && sideSign(seat.side),
      role && el("span.mark.disc.role", icon(role === "attacker" ? "swords" : "shield")),
      seat.place !== null && el("span.medal", frame.teams ? "🏁" : placeSign(seat.medal)),
      seat.place !== null &&
        !own &&
        !frame.teams &&
        seat.medal !== null &&
        el("span.placing.chip", out),
      (seat.marked || seat.away) && el("span.flag.chip", seat.away ? "💤" : "🚩"),
      taking && !own && el("span.bubble.speech", say("take")),
    );
  }

  /** @param {string} text @param {"speech" | "speech.remark" | "reaction"} look */
  bubble(text, look, extraMs = 0) {
    const bubble = this.#centre.appendChild(el(`span.bubble.${look}`, el("bdi", text)));
    setTimeout(() => bubble.remove(), BUBBLE_MS + extraMs);
  }

  /** @param {string} text */
  remark(text) {
    this.element.querySelector(".remark")?.remove();
    this.bubble(text, "speech.remark", text.length * MS_A_LETTER);
    cue("pop");
  }

  /** The next frame's reaction is then taken for an old one. */
  forget() {
    this.#seat = null;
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
