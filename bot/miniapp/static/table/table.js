/** The table screen: it joins the frames, the player's hands and the drawing. */

/** @import {Frame, Perk, TableFrame} from "../protocol.js" */
/** @import {Ask} from "../socket.js" */
/** @import {Guide} from "./controls.js" */
/** @import {Step} from "./playback.js" */
/** @import {Happening} from "./position.js" */
import { cue, device, remember } from "../device.js";
import { bareName, el, setAttributes, toast } from "../dom.js";
import { closeSheet } from "../sheet.js";
import { later } from "../visit.js";
import { cardLabel, cardName, say } from "../words.js";
import { Board } from "./board.js";
import { arrangeBubbles, hearsDifferently, newRemarks } from "./bubbles.js";
import { Controls, put } from "./controls.js";
import { stageOf } from "./geometry.js";
import { focusHand, listenToKeys } from "./keys.js";
import { story } from "./narration.js";
import { shortNames } from "./plates.js";
import { Playback } from "./playback.js";
import { Player } from "./player.js";
import { listenToPointer } from "./pointer.js";
import { inOrder, laidBy, positionOf } from "./position.js";
import { opponentsOf, sceneOf } from "./scene.js";
import { SeatView } from "./seat.js";

/** Lets the last cards land. */
const RESULT_DELAY_MS = 750;
const LOG_LINES = 8;
/** What a table can start without is fetched after this, so that it is there when it is needed. */
const PREFETCH_MS = 1500;

const extras = () => later(() => Promise.all([import("./sheets.js"), import("./result.js")]));

export class Table {
  element = el("div.stage");
  board = new Board();
  #felt = el("div.cloth.felt");
  #log = el("div.unseen", { role: "log" });
  #result = el("div");
  #closed = new AbortController();
  #playback = new Playback((step) => this.#show(step));
  /** @type {string[] | null} The hand's order while a card is dragged along it. */
  #preview = null;
  /** @type {(() => void) | null} Redraws the open sheet. */
  #refreshSheet = null;
  #plates = { key: "", labels: [""] };
  #received = 0;
  #newestSeq = 0;
  #frame;
  #position;
  #stage;
  #seats;
  #ask;
  #onDrawn;

  /** @param {HTMLElement} root @param {TableFrame} frame @param {Ask} ask @param {(seq: number) => void} onDrawn @param {Guide} [guide] */
  constructor(root, frame, ask, onDrawn, guide) {
    this.id = frame.table;
    this.#ask = ask;
    this.#onDrawn = onDrawn;
    this.#frame = frame;
    this.#position = positionOf(frame);
    this.#seats = frame.seats.map(() => new SeatView(() => arrangeBubbles(this.element)));
    this.player = new Player(this, ask);
    this.controls = new Controls(this, ask, this.#seats[(frame.seat ?? 0) - 1]?.element, guide);
    this.controls.coach.classList.toggle("steady", frame.lesson || Boolean(guide));
    root.append(this.controls.coach, this.element, this.#result);
    this.#stage = this.#measure();
    this.scene = sceneOf(frame, this.#position, this.#stage, this.player.grip);
    const { board, controls } = this;
    const others = opponentsOf(frame).map(({ seat }) => this.#seats[seat - 1].element);
    const cards = [board.scenery, board.table, ...controls.onFelt, board.hand];
    this.element.append(this.#felt, el("div.glow"), ...others, ...cards, controls.bar, this.#log);
    if (!guide || guide.plays) this.#listen();
    this.#followSize();
    this.receive(frame);
  }

  /** @param {Frame} frame */
  receive(frame) {
    if (frame.type !== "table") return;
    this.#newestSeq = frame.seq;
    this.#playback.add(frame);
  }

  close() {
    this.#closed.abort();
    this.#playback.stop();
    for (const seat of this.#seats) seat.close();
  }

  /** @param {Happening | null} [event] What has just happened, for the cards to act out. */
  draw(event = null) {
    const frame = this.#frame;
    const { grip } = this.player;
    const hadFocus = this.element.contains(document.activeElement);
    if (!grip.dragged.length) this.#preview = null;
    const position = this.player.ahead(this.#position);
    const arranged = this.#preview ?? (device.order.table === this.id ? device.order.cards : []);
    const hand = inOrder(position.hand, frame.trump, frame.me, arranged);
    this.scene = sceneOf(frame, { ...position, hand }, this.#stage, grip);
    setAttributes(this.element, { "data-duty": frame.duty });
    this.board.draw(this.scene, event);
    this.controls.draw(this.scene);
    const names = this.#shortNames();
    for (const [n, seat] of this.#seats.entries())
      seat.draw(frame.seats[n], this.scene, this.#received, names[n]);
    if (hadFocus && !this.element.contains(document.activeElement)) focusHand(this);
  }

  get isReordering() {
    return this.#preview !== null;
  }

  /** @param {string} card @param {number} index */
  previewOrder(card, index) {
    this.#preview = this.scene.position.hand.filter((other) => other !== card);
    this.#preview.splice(index, 0, card);
    this.draw();
  }

  /** @param {"menu" | "talk" | "discards"} name */
  async open(name) {
    const [{ SHEETS }] = await extras();
    if (!this.#closed.signal.aborted) this.#refreshSheet = SHEETS[name](this, this.#ask);
  }

  /** @param {Perk} perk */
  usePerk(perk) {
    closeSheet();
    this.#ask({ type: "perk", seq: this.#frame.seq, perk });
  }

  /** Unlike other moves, it does not depend on which bout the player is looking at. */
  surrender() {
    closeSheet();
    this.#ask({ type: "move", seq: this.#newestSeq, move: "resign" });
  }

  #listen() {
    const { signal } = this.#closed;
    listenToPointer(this, signal);
    listenToKeys(this, signal);
    this.element.addEventListener("hurry", () => {
      cue("hurry");
      if (this.#frame.awaited === this.#frame.seat) toast(`⏰ ${say("hurry")}`);
    });
    setTimeout(extras, PREFETCH_MS);
  }

  #followSize() {
    const observer = new ResizeObserver(() => {
      const { clientWidth, clientHeight } = this.element;
      if (clientWidth === this.#stage.width && clientHeight === this.#stage.height) return;
      const { cardWidth } = this.#stage;
      this.#stage = this.#measure();
      if (cardWidth !== this.#stage.cardWidth) this.board.clear();
      this.player.release();
    });
    observer.observe(this.element);
    this.#closed.signal.addEventListener("abort", () => observer.disconnect());
  }

  /** By seat. Measuring is slow, so it is done again only for other names or another width. */
  #shortNames() {
    const { pitch, unit } = this.#stage;
    const names = this.#frame.seats.map(bareName);
    const key = `${pitch} ${unit} ${names}`;
    if (key !== this.#plates.key) {
      const size = Math.max(11, 12.16 * unit); // as in seat.css
      const font = `600 ${size}px ${getComputedStyle(this.element).fontFamily}`;
      this.#plates = { key, labels: shortNames(names, pitch - 3 - size * 0.6, font) };
    }
    return this.#plates.labels;
  }

  /** Fits the cloth and the seats to the window. */
  #measure() {
    const { element } = this;
    const opponents = opponentsOf(this.#frame);
    const stage = stageOf(element.clientWidth, element.clientHeight, opponents.length);
    const { top, across, down } = stage.rim;
    const sizes = { top, across, down, pitch: stage.pitch, unit: stage.unit };
    for (const [name, size] of Object.entries(sizes))
      element.style.setProperty(`--${name}`, `${size}px`);
    element.classList.toggle("wide", stage.wide);
    for (const [n, { seat }] of opponents.entries())
      put(this.#seats[seat - 1].element, stage.seats[n]);
    return stage;
  }

  /** @param {Step} step */
  #show({ position, event, frame, settled, received }) {
    const before = this.#frame;
    const lying = this.scene.position.pairs.flatMap(({ attack, cover }) => [attack, cover]);
    const foreseen = laidBy(event).some((card) => lying.includes(card));
    this.#position = position;
    if (frame) [this.#frame, this.#received] = [frame, received];
    if (this.#frame.me.courts !== before.me.courts) this.board.clear();
    this.player.notice(event, position);
    this.#forgetPlayed(position.hand);
    if (frame && hearsDifferently(before, frame)) for (const seat of this.#seats) seat.forget();
    this.draw(event);
    if (event) this.#announce(event, foreseen);
    if (frame) this.#follow(before, frame);
    if (!settled) return;
    this.element.dataset.seq = `${this.#frame.seq}`;
    this.#onDrawn(this.#frame.seq);
  }

  /** A card that comes back to the hand has lost the place that the player gave it. @param {string[]} hand */
  #forgetPlayed(hand) {
    const { table, cards } = device.order;
    const kept = cards.filter((card) => hand.includes(card));
    if (table === this.id && kept.length < cards.length)
      remember({ order: { table, cards: kept } });
  }

  /** @param {Happening} event @param {boolean} foreseen Whether its cards were on the table already. */
  #announce(event, foreseen) {
    const { scene } = this;
    const { kind } = event;
    const told = story(event, scene, cardName);
    if (told) this.#readOut(told);
    if (laidBy(event).length && !foreseen) cue("card");
    if (kind === "deal") cue("deal");
    if (kind === "deal" && scene.frame.cheating) toast(say("cheating"));
    if (kind === "closed") cue("sweep");
    if (kind === "show") cue("pop");
    if (kind === "transfer" || kind === "show")
      this.#seats[event.seat - 1].bubble(say("transfer"), "speech");
    if (kind === "caught") this.#seats[event.seat - 1].bubble(say("caught_cry"), "speech");
    if (kind === "caught" || kind === "accused") {
      cue("caught");
      toast(`🚩 ${story(event, scene, (card) => cardLabel(card, scene.frame.me.courts))}`);
    }
  }

  /** For screen readers. @param {string} line */
  #readOut(line) {
    this.#log.append(el("p", line));
    if (this.#log.children.length > LOG_LINES) this.#log.firstChild?.remove();
  }

  /** @param {TableFrame} before @param {TableFrame} frame */
  #follow(before, frame) {
    if (frame.duty !== before.duty && frame.duty && frame.duty !== "skip") cue("turn");
    if (frame.discards && !before.discards) this.open("discards");
    for (const remark of newRemarks(before, frame)) {
      this.#seats[remark.seat - 1].remark(remark.text);
      this.#readOut(`${frame.seats[remark.seat - 1].name}: ${remark.text}`);
    }
    this.#refreshSheet?.();
    if (frame.result) setTimeout(() => this.#finish(), frame.events.length ? RESULT_DELAY_MS : 0);
  }

  async #finish() {
    const [, { showResult }] = await extras();
    if (this.#closed.signal.aborted) return;
    setAttributes(this.element, { inert: true, "aria-hidden": true });
    showResult(this.#result, this.#frame, this.#ask);
  }
}
