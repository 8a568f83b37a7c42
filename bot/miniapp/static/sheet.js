/** The one dialog that slides up over a screen. Safari has `<dialog>` only since 15.4. */

/** @import {Child} from "./dom.js" */
/** @import {Person} from "./protocol.js" */
import { button, byId, el, iconButton, setAttributes } from "./dom.js";
import { setBack } from "./telegram.js";
import { later } from "./visit.js";
import { say } from "./words.js";

/** @type {{backdrop: HTMLElement, opener: Element | null, closed: AbortController} | null} */
let open = null;
/** @type {(() => void) | null} */
let screenBack = null;

export const isSheetOpen = () => open !== null;

/** @param {(() => void) | null} action What the back button does while no sheet is open. */
export function setScreenBack(action) {
  screenBack = action;
  setBack(open ? closeSheet : action);
}

/** Opens one in place of any other. Its signal tells when it closes. @param {string} title @param {Child[]} children */
export function sheet(title, ...children) {
  closeSheet();
  const close = iconButton("close", say("close"), closeSheet);
  const dialog = el(
    "div.sheet",
    { role: "dialog", "aria-modal": true, "aria-label": title },
    el("div.sheet-body.column", el("header", el("h2", title), close), ...children),
    el("div.toasts", { role: "alert" }),
  );
  const backdrop = el("div.backdrop", dialog);
  backdrop.addEventListener("click", ({ target }) => target === backdrop && closeSheet());
  open = { backdrop, opener: document.activeElement, closed: new AbortController() };
  document.body.append(backdrop);
  close.focus({ preventScroll: true });
  cover(true);
  addEventListener("keydown", onKey);
  setBack(closeSheet);
  return open.closed.signal;
}

/** @param {Person} person */
export const openCard = (person) =>
  later(() => import("./screens/card.js")).then(({ showCard }) => showCard(person));

/** Asks before something that costs, or cannot be undone. @param {string} title @param {string} question @param {{no: string, yes: string}} labels @param {() => unknown} action */
export function confirmSheet(title, question, { no, yes }, action, look = "red") {
  const answers = el("div.row", button(no, closeSheet, "plain"), button(yes, action, look));
  sheet(title, el("p", question), answers);
}

export function closeSheet() {
  if (!open) return;
  const { backdrop, opener, closed } = open;
  open = null;
  backdrop.remove();
  cover(null);
  if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  removeEventListener("keydown", onKey);
  setBack(screenBack);
  closed.abort();
}

/** Hides the page from screen readers and the keyboard, or with null gives it back. @param {true | null} covered */
function cover(covered) {
  for (const id of ["top", "screen", "dock"])
    setAttributes(byId(id), { "aria-hidden": covered, inert: covered });
}

/** Escape closes the sheet, and Tab goes round within it. @param {KeyboardEvent} event */
function onKey(event) {
  if (event.key === "Escape") closeSheet();
  if (event.key !== "Tab" || !open) return;
  const stops = /** @type {HTMLElement[]} */ ([
    ...open.backdrop.querySelectorAll("button:enabled, input, select"),
  ]);
  if (event.shiftKey) stops.reverse();
  const at = stops.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  stops[(at + 1) % stops.length].focus();
  event.preventDefault();
}
