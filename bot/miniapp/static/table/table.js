/** The table screen: it joins the frames, the player's hands and the drawing. */

/** @import {Perk, TableFrame} from "../protocol.js" */
/** @import {Ask} from "../socket.js" */
/** @import {Step} from "./playback.js" */
/** @import {Happening} from "./position.js" */
import { cue, device, remember } from "../device.js";
import { el, setAttributes, toast } from "../dom.js";
import { closeSheet, setScreenBack } from "../sheet.js";
import { cardLabel, cardName, say } from "../words.js";
import { Board } from "./board.js";
import { newRemarks, showBubble } from "./bubbles.js";
import { Controls, put } from "./controls.js";
import { stageOf } from "./geometry.js";
import { focusHand, listenToKeys } from "./keys.js";
import { story } from "./narration.js";
import { Playback } from "./playback.js";
import { Player } from "./player.js";
import { listenToPointer } from "./pointer.js";
import { inOrder, laidBy, positionOf } from "./position.js";
import { showResult } from "./result.js";
import { opponentsOf, sceneOf } from "./scene.js";
import { SeatView } from "./seat.js";
import { SHEETS } from "./sheets.js";

/** Lets the last cards land. */
const RESULT_DELAY_MS = 750;
const LOG_LINES = 8;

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
  #received = 0;
  #newestSeq = 0;
  #frame;
  #position;
  #stage;
  #seats;
  #ask;
  #onDrawn;

  /** @param {HTMLElement} root @param {TableFrame} frame @param {Ask} ask @param {(seq: number) => void} onDrawn */
  constructor(root, frame, ask, onDrawn) {
    this.id = frame.table;
    this.#ask = ask;
    this.#onDrawn = onDrawn;
    this.#frame = frame;
    this.#position = positionOf(frame);
    this.#seats = frame.seats.map(() => new SeatView());
    this.player = new Player(this, ask);
    this.controls = new Controls(this, ask, this.#seats[(frame.seat ?? 0) - 1]?.element);
    this.controls.coach.classList.toggle("lesson", frame.lesson);
    root.append(this.controls.coach, this.element, this.#result);
    this.#stage = this.#measure();
    this.scene = sceneOf(frame, this.#position, this.#stage, this.player.grip);
    const { board, controls } = this;
    const others = opponentsOf(frame).map(({ seat }) => this.#seats[seat - 1].element);
    const cards = [board.scenery, board.table, ...controls.onFelt, board.hand];
    this.element.append(this.#felt, el("div.glow"), ...others, ...cards, controls.bar, this.#log);
    this.#listen();
    this.receive(frame);
  }

  /** @param {TableFrame} frame */
  receive(frame) {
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
    for (const [n, seat] of this.#seats.entries())
      seat.draw(frame.seats[n], this.scene, this.#received);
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

  /** @param {keyof typeof SHEETS} name */
  open(name) {
    this.#refreshSheet = SHEETS[name](this, this.#ask);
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
    const observer = new ResizeObserver(() => {
      const { clientWidth, clientHeight } = this.element;
      if (clientWidth === this.#stage.width && clientHeight === this.#stage.height) return;
      const { cardWidth } = this.#stage;
      this.#stage = this.#measure();
      if (cardWidth !== this.#stage.cardWidth) this.board.clear();
      this.player.release();
    });
    observer.observe(this.element);
    signal.addEventListener("abort", () => observer.disconnect());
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
      showBubble(this.element, this.#seats[remark.seat - 1].element, remark);
      this.#readOut(`${frame.seats[remark.seat - 1].name}: ${remark.text}`);
    }
    this.#refreshSheet?.();
    setScreenBack(frame.over || !frame.seat ? () => this.#ask({ type: "home" }) : null);
    if (frame.result) setTimeout(() => this.#finish(), frame.events.length ? RESULT_DELAY_MS : 0);
  }

  #finish() {
    if (this.#closed.signal.aborted) return;
    setAttributes(this.element, { inert: true, "aria-hidden": true });
    showResult(this.#result, this.#frame, this.#ask, () => this.open("review"));
  }
}
