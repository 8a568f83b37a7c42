/** What screens are drawn from. The server answers each query, and again whenever that changes. */

/** @import {Child} from "../dom.js" */
/** @import {Frame, Me, Query, Replies, Reply} from "../protocol.js" */
/** @typedef {Record<string, Query>} Queries */
/** @template {Queries} Q @typedef {{[K in keyof Q]: Replies[Q[K]["name"]]}} Data */
/**
 * @template {Queries} Q
 * @typedef {object} View A screen, or a sheet.
 * @property {string} [title]
 * @property {() => Q} queries
 * @property {(data: Data<Q>) => Child[]} draw
 * @property {boolean} [isForm]
 */
import { button, el, refill, setAttributes } from "../dom.js";
import { socket } from "../prepare.js";
import { sheet } from "../sheet.js";
import { say } from "../words.js";

const REMEMBERED = 60;
const SKELETON_ROWS = 5;

/** @type {Map<string, {key: string, query: Query, reply?: Reply}>} By query, the last used last. */
const known = new Map();
/** @type {Set<{queries: () => Queries, draw: () => void}>} */
const watchers = new Set();
let keys = 0;
let asked = "";
let isQueued = false;

socket.addEventListener("reply", (event) => {
  const reply = /** @type {CustomEvent<Reply>} */ (event).detail;
  for (const entry of known.values()) if (entry.key === reply.key) entry.reply = reply;
  redraw();
});
socket.addEventListener("status", askAgain);

/** The player's settings. @returns {Me} */
export const me = () => /** @type {Frame} */ (socket.frame).me;

/** Lets the type checker work out a view's data from its queries. @template {Queries} const Q @param {View<Q>} parts */
export const view = (parts) => parts;

/** Draws all open views anew, and asks for what they now need. */
export function redraw() {
  for (const watcher of watchers) watcher.draw();
  if (!isQueued) queueMicrotask(ask);
  isQueued = true;
}

/**
 * Calls `use` with the queries' data at once, from what is remembered, and at every change.
 * @template {Queries} const Q
 * @param {() => Q} queries @param {AbortSignal} signal
 * @param {(data: Data<Q> | null, reason: string | null) => void} use Its data is null until all has come.
 */
export function watch(queries, signal, use) {
  const draw = () => {
    const replies = Object.entries(queries()).map(([name, q]) => ({ name, ...entryOf(q).reply }));
    const reason = replies.find((reply) => reply.reason)?.reason ?? null;
    const data = Object.fromEntries(replies.map(({ name, data }) => [name, data]));
    const complete = !reason && replies.every((reply) => reply.key);
    use(complete ? /** @type {Data<Q>} */ (data) : null, reason);
  };
  const watcher = { queries, draw };
  watchers.add(watcher);
  signal.addEventListener("abort", () => watchers.delete(watcher) && queueMicrotask(redraw));
  redraw();
}

/**
 * Keeps an element filled with a view. While a new filter or page loads, the old one stays.
 * @template {Queries} Q
 * @param {HTMLElement} element @param {View<Q>} view @param {AbortSignal} signal @param {() => void} [onFirstData]
 */
export function mount(element, view, signal, onFirstData) {
  /** @type {Data<Q> | null} */
  let last = null;
  watch(view.queries, signal, (data, reason) => {
    const isFirst = data && !last;
    last = data ?? last;
    setAttributes(element, { "aria-busy": !data && !reason });
    refill(element, ...(reason ? [failure(reason)] : last ? view.draw(last) : [skeleton()]));
    if (isFirst) onFirstData?.();
  });
}

/** @template {Queries} const Q @param {string} title @param {View<Q>} view @returns {AbortSignal} */
export function viewInSheet(title, view) {
  const body = el("div.column");
  const closed = sheet(title, body);
  mount(body, view, closed);
  return closed;
}

/** @param {Query} query */
function entryOf(query) {
  const text = JSON.stringify(query);
  const entry = known.get(text) ?? { key: `${++keys}`, query };
  known.delete(text);
  known.set(text, entry);
  if (known.size > REMEMBERED) known.delete([...known.keys()][0]);
  return entry;
}

function ask() {
  isQueued = false;
  const entries = [...watchers].flatMap((watcher) => Object.values(watcher.queries()).map(entryOf));
  const queries = Object.fromEntries(entries.map(({ key, query }) => [key, query]));
  if (`${Object.keys(queries)}` === asked || socket.status !== "open") return;
  asked = `${Object.keys(queries)}`;
  socket.ask({ type: "show", queries });
}

function askAgain() {
  asked = "";
  for (const entry of known.values()) if (entry.reply?.reason) delete entry.reply;
  redraw();
}

/** @param {string} reason */
function failure(reason) {
  const retry = button(say("try_again"), askAgain, "plain");
  return el("div.panel.blank", el("span.sign", "🃏"), el("p", { role: "alert" }, reason), retry);
}

function skeleton() {
  const rows = Array.from({ length: SKELETON_ROWS }, () => el("i"));
  return el("div.panel.skeleton", { role: "img", "aria-label": say("loading") }, ...rows);
}
