/** The connection to the server. It reconnects by itself, and loses no move on the way. */

/** @import {Action, Answer, Frame, Pong, Reply, Signal} from "./protocol.js" */
/** @template T @typedef {T extends unknown ? Omit<T, "id"> : never} WithoutId Of each in a union. */
/** @typedef {WithoutId<Action>} Unsent A request before the socket has numbered it. */
/** @typedef {Omit<Answer, "type" | "id">} Outcome */
/** @typedef {(request: Unsent) => Promise<Outcome>} Ask Sends it, and shows any refusal. */
/** @typedef {"connecting" | "open" | "lost" | "expired" | "replaced" | "outdated"} Status */
import { isFresh, version } from "./visit.js";

/** @type {Record<number, Status>} Close codes after which reconnecting would not help. */
const FINAL = { 4401: "expired", 4409: "replaced", 4426: "outdated" };
/** Any other request is not repeated while it waits: that would be an impatient tap. @type {Action["type"][]} */
const REPEATABLE = ["move", "show", "refresh", "computer", "react"];
const TOUCH_MS = 2000;
/** The server waits five seconds for a hello. */
const SPARE_MS = 3000;
const PING_MS = 5000;
const LONGEST_RETRY_MS = 5000;

/** @param {Frame} frame */
export const isOverDays = (frame) =>
  frame.type === "table" ? frame.days !== null : frame.type === "lobby" && frame.over_days;

/** A table's update has only what has changed. @param {Frame | null} before @param {Frame} update */
function whole(before, update) {
  if (update.me || before?.type !== "table" || update.type !== "table") return update;
  const seats = update.seats.map((seat, n) => ({ ...before.seats[n], ...seat }));
  return { ...before, ...update, seats };
}

function newLink() {
  const address = new URL("socket", location.href);
  address.protocol = address.protocol.replace("http", "ws");
  return new WebSocket(address);
}

/** Fires `frame` and `status` when those properties change, and passes on each `reply` and `refusal`. */
export class Socket extends EventTarget {
  /** @type {Status} */
  status = "connecting";
  /** @type {Frame | null} */
  frame = null;
  /** @type {WebSocket | null} */
  #link = null;
  /** @type {Map<Answer["id"], {request: Action, resolve: (outcome: Outcome) => void}>} */
  #unanswered = new Map();
  /** @type {WebSocket | null} */
  #spare = null;
  #nextId = 1;
  #initData;
  #visible = !document.hidden;
  #failures = 0;
  #silentRounds = 0;
  #timer = 0;
  #touchedAt = Number.NEGATIVE_INFINITY;

  /** @param {string} initData */
  constructor(initData) {
    super();
    this.#initData = initData;
  }

  /** Opens a socket early, for `connect` to use. The server ignores it until it says hello. */
  dial() {
    this.#spare = newLink();
    setTimeout(() => this.#takeSpare()?.close(), SPARE_MS);
  }

  /** Does nothing once boot.js has stopped the page. */
  connect() {
    if ("stopped" in document.documentElement.dataset) return;
    this.close();
    const link = this.#takeSpare() ?? newLink();
    link.onopen = () => this.#greet();
    link.onmessage = (message) => this.#receive(JSON.parse(message.data));
    link.onclose = ({ code }) => this.#lose(FINAL[code] ?? "lost");
    this.#link = link;
    this.#silentRounds = 0;
    this.#timer = setInterval(() => this.#ping(), PING_MS);
    if (link.readyState === WebSocket.OPEN) this.#greet();
  }

  /** @param {Unsent} unsent @returns {Promise<Outcome>} */
  ask(unsent) {
    const { type } = unsent;
    if (this.status !== "open" && type !== "move") return Promise.resolve({ ok: false });
    const awaited = [...this.#unanswered].some(
      ([id, { request }]) => JSON.stringify(request) === JSON.stringify({ ...unsent, id }),
    );
    if (awaited && !REPEATABLE.includes(type)) return Promise.resolve({ ok: false });
    const request = { ...unsent, id: this.#nextId++ };
    this.#send(request);
    return new Promise((resolve) => this.#unanswered.set(request.id, { request, resolve }));
  }

  /** @param {boolean} visible */
  setVisible(visible) {
    this.#visible = visible;
    this.#send({ type: "visible", visible });
    if (visible && this.status === "lost") this.connect();
  }

  /** Tells the server that a frame is before the player's eyes, which starts their clock. @param {number} seq */
  acknowledge(seq) {
    if (this.#visible) this.#send({ type: "seen", seq });
  }

  /** Tells the server that a person is here, which an open page does not prove. */
  touch() {
    if (this.status !== "open" || performance.now() - this.#touchedAt < TOUCH_MS) return;
    this.#touchedAt = performance.now();
    this.#send({ type: "touch" });
  }

  /** @param {Action | Signal} message */
  #send(message) {
    if (this.#link?.readyState === WebSocket.OPEN) this.#link.send(JSON.stringify(message));
  }

  #takeSpare() {
    const spare = this.#spare;
    this.#spare = null;
    return spare && spare.readyState <= WebSocket.OPEN ? spare : null;
  }

  #greet() {
    const time_zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    const table =
      this.frame && this.frame.type !== "home" && isOverDays(this.frame) ? this.frame.table : null;
    const about = { version, fresh: isFresh(), time_zone, over_days: true, table };
    this.#send({ type: "hello", init_data: this.#initData, ...about });
    if (!this.#visible) this.#send({ type: "visible", visible: false });
    for (const { request } of this.#unanswered.values()) this.#send(request);
  }

  /** @param {Frame | Answer | Reply | Pong} message */
  #receive(message) {
    this.#silentRounds = 0;
    if (message.type === "answer") {
      this.#unanswered.get(message.id)?.resolve(message);
      this.#unanswered.delete(message.id);
      if (message.reason)
        this.dispatchEvent(new CustomEvent("refusal", { detail: message.reason }));
    } else if (message.type === "reply") {
      this.dispatchEvent(new CustomEvent("reply", { detail: message }));
    } else if (message.type !== "pong") {
      this.#failures = 0;
      this.frame = whole(this.frame, message);
      this.#setStatus("open");
      this.dispatchEvent(new Event("frame"));
    }
  }

  /** A phone that changes networks leaves its socket open but dead. Any frame proves it alive. */
  #ping() {
    this.#silentRounds++;
    if (this.#silentRounds === 2) this.#send({ type: "ping" });
    if (this.#silentRounds > 2) this.#lose("lost");
  }

  /** @param {Status} status */
  #lose(status) {
    this.close();
    for (const [id, { request, resolve }] of this.#unanswered) {
      if (request.type === "move" && status === "lost") continue;
      resolve({ ok: false });
      this.#unanswered.delete(id);
    }
    this.#setStatus(status);
    if (status !== "lost") return;
    const wait = Math.min(400 * 2 ** this.#failures++, LONGEST_RETRY_MS);
    this.#timer = setTimeout(() => this.connect(), wait * (0.5 + Math.random() / 2));
  }

  close() {
    clearTimeout(this.#timer);
    if (!this.#link) return;
    Object.assign(this.#link, { onopen: null, onmessage: null, onclose: null }).close();
    this.#link = null;
  }

  /** @param {Status} status */
  #setStatus(status) {
    if (status === this.status) return;
    this.status = status;
    this.dispatchEvent(new Event("status"));
  }
}
