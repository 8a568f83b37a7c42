/**
 * Ignores a press on a control that has only just slid or appeared under the finger, since the
 * person aimed at what was there before. All other presses act at once.
 */

/** @typedef {{name: string, x: number, y: number, width: number, height: number}} Box Placed by its centre. */
/** @typedef {{x: number, y: number, time: number, seen: Box[], name: string}} Press */

/** The least time in which a person can see a change and aim at it. */
const REACTION_MS = 300;
/** The second tap of a double tap is judged by the layout that the first one saw. */
const DOUBLE_MS = 500;
const DOUBLE_PX = 32;
const CONTROLS = "button, [data-card]";

/** Where the controls have been of late, the newest last. @type {{since: number, boxes: Box[]}[]} */
const layouts = [{ since: Number.NEGATIVE_INFINITY, boxes: [] }];
/** @type {Press | null} The last press that was not the second of a double tap. */
let first = null;
/** @type {((event: MouseEvent) => boolean) | null} Judges the click that ends the press in progress. */
let judge = null;
let lastKey = { key: "", name: "", time: 0 };

export function guardPresses() {
  const changes = { subtree: true, childList: true, attributeFilter: ["class", "hidden"] };
  new MutationObserver(recordLayout).observe(document.body, changes);
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKeyDown, true);
}

/** What scrolls, and can be pressed now. */
const layer = () =>
  document.querySelector(".sheet") ?? document.querySelector("main") ?? document.body;

function recordLayout() {
  const since = performance.now();
  const controls = /** @type {HTMLElement[]} */ ([...layer().querySelectorAll(CONTROLS)]);
  layouts.push({ since, boxes: controls.map(boxOf) });
  while (layouts[1].since < since - REACTION_MS) layouts.shift();
}

/** Where a control comes to rest, whatever is scrolled or in flight. @param {HTMLElement} control @returns {Box} */
function boxOf(control) {
  const { offsetWidth: width, offsetHeight: height } = control;
  let [x, y] = [width / 2, height / 2];
  /** @type {Element | null} */
  let part = control;
  while (part instanceof HTMLElement) {
    const shift = new DOMMatrix(part.style.transform);
    x += part.offsetLeft + shift.e;
    y += part.offsetTop + shift.f;
    part = part.offsetParent;
  }
  const { a, b } = new DOMMatrix(control.style.transform);
  const scale = Math.hypot(a, b);
  return { name: nameOf(control), x, y, width: width * scale, height: height * scale };
}

/** A name that identifies a control, and survives a redraw. @param {EventTarget | null} target */
function nameOf(target) {
  const control = target instanceof Element && target.closest(CONTROLS);
  if (!(control instanceof HTMLElement)) return "";
  const label = control.getAttribute("aria-label") ?? control.textContent;
  return (
    control.dataset.card ?? `${label} ${control.closest("[data-id]")?.getAttribute("data-id")}`
  );
}

/** @param {Box[]} boxes @param {number} x @param {number} y */
function nameAt(boxes, x, y) {
  const hits = boxes.filter(
    (box) => Math.abs(x - box.x) < box.width / 2 && Math.abs(y - box.y) < box.height / 2,
  );
  return hits.pop()?.name ?? "";
}

/** Whether the event is on what was seen at its place, or nothing there has changed. @param {MouseEvent} event @param {Box[]} seen */
function isAsSeen({ target, clientX: x, clientY }, seen) {
  // The purse and the tabs never move.
  if (target instanceof Element && target.closest("#top, #dock")) return true;
  const y = clientY + layer().scrollTop;
  const meant = nameAt(seen, x, y);
  return meant === nameOf(target) || meant === nameAt(layouts[layouts.length - 1].boxes, x, y);
}

/** @param {PointerEvent} event */
function onPointerDown(event) {
  const { clientX: x, clientY: y, target } = event;
  const [time, name] = [performance.now(), nameOf(target)];
  const seen = layouts.filter(({ since }) => since <= time - REACTION_MS).pop()?.boxes ?? [];
  const repeated =
    first && time - first.time < DOUBLE_MS && Math.hypot(x - first.x, y - first.y) < DOUBLE_PX;
  const press = first && repeated ? first : { x, y, time, seen, name };
  first = press;
  // A second tap on a card has a meaning, but a double tap on a button counts once.
  const echo =
    repeated &&
    name === press.name &&
    target instanceof Element &&
    target.closest("button:not([data-repeats])");
  const meant = !echo && isAsSeen(event, press.seen);
  // A finger's click goes to whatever lies under it when it lifts.
  judge = (click) => meant && (nameOf(click.target) === name || isAsSeen(click, press.seen));
  if (!meant) ignore(event);
}

/** @param {MouseEvent} event */
function onClick(event) {
  const byPointer = event.detail > 0;
  if (byPointer && judge && !judge(event)) ignore(event);
  judge = null;
}

/** The focus moves on when a card is played, and a doubled Enter must not follow it. @param {KeyboardEvent} event */
function onKeyDown(event) {
  const { key, target } = event;
  const [time, name] = [performance.now(), nameOf(target)];
  const again =
    ["Enter", " "].includes(key) && key === lastKey.key && time - lastKey.time < DOUBLE_MS;
  // A card that can do several things hands the focus to the first of them, for a quick choice.
  const chooses = target instanceof Element && target.matches(".target");
  if (again && name && name !== lastKey.name && !chooses) ignore(event);
  else lastKey = { key, name, time };
}

/** @param {Event} event */
function ignore(event) {
  event.preventDefault();
  event.stopPropagation();
}
