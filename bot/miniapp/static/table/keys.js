/** The table by keyboard. Letters are matched by physical key, so they work in any layout. */

/** @import {Table} from "./table.js" */
import { isSheetOpen } from "../sheet.js";
import { cardOf } from "./pointer.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };
/** @type {Record<string, string>} */
const MOVES = { KeyT: "take", KeyP: "pass", KeyD: "pass" };

/** @param {Table} table @param {AbortSignal} signal */
export function listenToKeys(table, signal) {
  /** @param {KeyboardEvent} event */
  const listener = (event) => {
    const elsewhere = isSheetOpen() || table.scene.frame.over;
    if (elsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
    if (act(table, event)) event.preventDefault();
  };
  addEventListener("keydown", listener, { signal });
}

/** @param {Table} table @param {KeyboardEvent} event @returns {boolean} Whether the key is ours. */
function act(table, event) {
  const { player, scene } = table;
  const { key, code, shiftKey } = event;
  const card = cardOf(event);
  const own = card && scene.position.hand.includes(card) ? card : null;
  if (key in STEPS) {
    if (own && shiftKey) player.arrange(own, scene.position.hand.indexOf(own) + STEPS[key]);
    else step(table, own, STEPS[key]);
  } else if (event.repeat) return false;
  else if (card && (key === "Enter" || key === " ")) {
    if (own && shiftKey) player.gather(own);
    player.tap(card);
    if (own && table.scene.options.length > 1) choices(table)[0]?.focus();
    else if (!table.scene.accused) focusHand(table);
  } else if (own && key === "ArrowUp") player.select(own);
  else if (key === "Escape" || key === "ArrowDown") {
    player.release();
    focusHand(table);
  } else if (scene.frame.legal.includes(MOVES[code])) player.move(MOVES[code]);
  else return false;
  return true;
}

/** Goes round the hand, or round what a raised card can do. @param {Table} table @param {string | null} own @param {number} by */
function step(table, own, by) {
  const { hand } = table.scene.position;
  const places = choices(table);
  const at = places.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  if (at >= 0) return around(places, at + by).focus();
  if (own) table.player.hold({ cursor: around(hand, hand.indexOf(own) + by) });
  return focusHand(table);
}

/** @template T @param {T[]} items @param {number} index */
const around = (items, index) => items[(index + items.length) % items.length];

/** @param {Table} table */
function choices({ element }) {
  return /** @type {HTMLElement[]} */ ([...element.querySelectorAll(".target")]);
}

/** @param {Table} table */
export function focusHand({ board, scene }) {
  board.sprites.get(scene.cursor)?.element.focus({ preventScroll: true });
}
