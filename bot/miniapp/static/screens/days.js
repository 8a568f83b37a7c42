/** A game over days: the table, under its name, what has happened, and the way to the next game. */

/** @import {Days, Frame, TableFrame} from "../protocol.js" */
import { cardFace } from "../art/cards.js";
import { button, el, icon, iconButton, refill, switchButton } from "../dom.js";
import { back } from "../navigation.js";
import { ask } from "../prepare.js";
import { sheet } from "../sheet.js";
import { inOrder } from "../table/position.js";
import { Table } from "../table/table.js";
import { cardName, duration, say } from "../words.js";

const RECAP_LINES = 2;
const MINUTE_MS = 60_000;

export class DaysTable {
  #top = el("div.replay-top.strip");
  #recap = el("div.recap");
  #orders = el("div.column");
  #ticking = setInterval(() => this.#drawTop(), MINUTE_MS);
  #received = 0;
  #frame;
  #table;

  /** @param {HTMLElement} root @param {TableFrame} frame @param {(seq: number) => void} onDrawn */
  constructor(root, frame, onDrawn) {
    this.#frame = frame;
    root.append(this.#top, this.#recap);
    // It keeps its place for as long as the table is open, so that no card moves under a finger.
    this.#recap.hidden = !frame.days?.recap.length;
    this.#draw();
    this.#table = new Table(root, frame, ask, onDrawn);
  }

  /** @param {Frame} frame */
  receive(frame) {
    if (frame.type !== "table") return;
    this.#frame = frame;
    this.#table.receive(frame);
    this.#draw();
  }

  close() {
    clearInterval(this.#ticking);
    this.#table.close();
  }

  get #days() {
    return /** @type {Days} */ (this.#frame.days);
  }

  #draw() {
    this.#received = performance.now();
    this.#drawTop();
    const { recap } = this.#days;
    const showAll = () =>
      sheet(say("recap"), el("div.panel", ...recap.map((line) => el("p", line))));
    const latest = recap.slice(-RECAP_LINES).map((line) => el("span.name", line));
    const label = [
      el("span.who", ...latest),
      recap.length > RECAP_LINES && `+${recap.length - RECAP_LINES}`,
    ];
    refill(this.#recap, recap.length > 0 && button(label, showAll, "coach"));
    refill(this.#orders, ...orderParts(this.#frame));
  }

  #drawTop() {
    const { seat, seats, awaited, duty } = this.#frame;
    const { name, waiting, orders } = this.#days;
    const toMove = duty !== null && duty !== "skip";
    const clock = seats[((toMove ? seat : awaited) ?? 0) - 1]?.clock;
    const left = clock && clock.left - (performance.now() - this.#received) / 1000;
    const next = () => ask({ type: "resume", table: waiting[0] });
    const onward = [`${waiting.length}`, icon("next"), el("span.unseen", say("next_game"))];
    refill(
      this.#top,
      iconButton("back", say("back"), back),
      el("div.who", el("h1.name", el("bdi", name)), left ? el("p", `⏱ ${duration(left)}`) : null),
      orders && iconButton("orders", say("orders"), () => sheet(say("orders"), this.#orders)),
      waiting.length > 0 && button(onward, next, toMove ? "glass.onward-game" : "gold.onward-game"),
    );
  }
}

/** @param {TableFrame} frame */
function orderParts({ days, table, bout, hand, trump, me }) {
  if (!days?.orders) return [];
  const { up_to, choices, cards, takes } = days.orders;
  const [asking, never, ...ranks] = choices.map(([rank, label]) =>
    button(label, () => ask({ type: "throw_in", table, rank }), "option", {
      "aria-pressed": rank === up_to,
    }),
  );
  /** @param {string} card */
  const cardButton = (card) => {
    const on = !cards?.includes(card);
    const name = () => ask({ type: "name_card", table, bout, card, on });
    const label = { "aria-label": cardName(card), "aria-pressed": !on };
    return button(
      el("span", { "aria-hidden": true }, cardFace(card, me.courts)),
      name,
      "named",
      label,
    );
  };
  const take = () => ask({ type: "take_for_me", table, on: !takes });
  return [
    cards &&
      el(
        "div.panel",
        el("p.hint", say("about_cards")),
        el("div.chips", ...inOrder(hand, trump, me, []).map(cardButton)),
      ),
    el(
      "div.panel",
      el("p.hint", say("about_orders")),
      el("div.choice", asking, never),
      el("div.choice.ranks", ...ranks),
    ),
    el("div.panel", switchButton(say("take_for_me"), takes, take)),
  ];
}
