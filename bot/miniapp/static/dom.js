/** The small parts that every screen is built from. Strings always become text, never markup. */

/** @import {Person} from "./protocol.js" */
/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null>} Attributes */
import { SUITS } from "./art/signs.js";
import { number, say } from "./words.js";

const ICONS = {
  menu: "M5 7h14M5 12h14M5 17h14",
  close: "M6 6l12 12M18 6L6 18",
  smile: "M12 3a9 9 0 100 18 9 9 0 000-18M8.5 14.5q3.5 3.5 7 0M9 9.5v.5M15 9.5v.5",
  swords: "M4 4l14 14M20 4L6 18M14 19l5-5M5 14l5 5M18 18l2 2M6 18l-2 2",
  shield: "M12 3l8 3v6q-1 7-8 9-7-2-8-9V6z",
  robot: "M7 8h10q3 0 3 3v5q0 3-3 3H7q-3 0-3-3v-5q0-3 3-3M12 8V4.5M9 12.5v2M15 12.5v2",
  transfer: "M4 17q1-8 10-8h6M15 4l5 5-5 5",
  undo: "M9 5l-5 5 5 5M4 10h11a4.5 4.5 0 010 9h-3",
  bolt: "M13 3L5 14h6l-1 7 9-11h-6z",
  plus: "M12 5v14M5 12h14",
  check: "M5 13l4.5 4.5L19 7",
  crown: "M5 18L3.5 7l5 4L12 5l3.5 6 5-4L19 18z",
  play: "M8 5v14l11-7z",
  eye: "M2 12q10-13 20 0-10 13-20 0M12 10a2 2 0 100 4 2 2 0 000-4",
  cap: "M2 9l10-5 10 5-10 5zM6 11.5V16q6 5 12 0v-4.5M22 9v6",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  sort: "M5 7h5M5 12h9M5 17h14",
  shuffle: "M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3",
  side1: "M12 4l9 15H3z",
  side2: "M5 5h14v14H5z",
  home: "M4 11l8-7 8 7v9h-5v-6H9v6H4z",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  minus: "M5 12h14",
  pause: "M8 5v14M16 5v14",
  orders: "M9 6h11M9 12h11M9 18h11M4.5 6v.1M4.5 12v.1M4.5 18v.1",
  lock: "M6 11h12v9H6zM8.5 11V7.5a3.5 3.5 0 017 0V11",
  share: "M12 15V4M8 7l4-4 4 4M7 11H5v9h14v-9h-2",
  download: "M12 4v11M8 11l4 4 4-4M5 20h14",
  cards: "M10 3.5l10 2-3 15-10-2zM8 6L3 7.5l3.5 12",
  boards: "M7 4h10v6a5 5 0 01-10 0zM7 6H4q0 5 3 5M17 6h3q0 5-3 5M12 15v5M8 20h8",
  friends: "M9 5a3.5 3.5 0 100 7 3.5 3.5 0 000-7M2 20q1-5 7-5t7 5M16 5.5a3 3 0 010 6M19 15q3 1 3 5",
  befriend: "M9 4a4 4 0 100 8 4 4 0 000-8M2 21q1-6 7-6t7 6M19 7v6M16 10h6",
  shop: "M5 8h14l1 12H4zM9 11V6.5a3 3 0 016 0V11",
  profile: "M12 4a4 4 0 100 8 4 4 0 000-8M4 21q1-6 8-6t8 6",
};
/** The eyes and mouths of drawn faces. */
const LOOKS = [
  "M-13-8v6M13-8v6M-11 10q11 10 22 0",
  "M-18-3q5-8 10 0M8-3q5-8 10 0M-9 9q9 12 18 0z",
  "M-13-8v6M8-4h10M-9 13q12 4 20-5",
  "M-18-5h10M8-5h10M-8 11q8 6 16 0",
];
const HANDLERS = /** @type {const} */ (["onclick", "oninput", "onchange", "onkeydown"]);
export const SIDES = [1, 2];
const MONEY = { credits: "💰", coins: "🪙", rating: "📈" };

export const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} selector Like `p.note.small`. @param {(Child | Attributes)[]} parts */
export function el(selector, ...parts) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const part of parts) {
    if (typeof part === "string" || part instanceof Node) element.append(part);
    else if (part) setAttributes(element, part);
  }
  return element;
}

/** Null removes an attribute. Unchanged ones are not written again. @param {Element} element @param {Attributes} attributes */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
  }
}

/** @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Makes the children what is given. Those that were there already are changed in place, and so
 * keep their focus, their scroll and their pictures. A `data-id` says which is which.
 * @param {HTMLElement} parent @param {Child[]} children
 */
export function refill(parent, ...children) {
  const controls = () => [...parent.querySelectorAll("button")];
  const focused = /** @type {HTMLButtonElement} */ (document.activeElement);
  const place = parent.contains(focused) ? controls().indexOf(focused) : -1;
  patchChildren(parent, el("div", ...children));
  if (place >= 0 && !focused.isConnected) controls()[place]?.focus({ preventScroll: true });
}

/** @param {Node} node */
const keyOf = (node) =>
  node instanceof Element
    ? `${node.tagName} ${node.getAttribute("class")} ${node.getAttribute("data-id")}`
    : node.textContent;

/** @param {Element} parent @param {Element} model */
function patchChildren(parent, model) {
  const spare = [...parent.childNodes].map((node) => ({ node, key: keyOf(node) }));
  const wanted = [...model.childNodes].map((fresh) => {
    const at = spare.findIndex(({ key }) => key === keyOf(fresh));
    if (at < 0) return fresh;
    const [{ node }] = spare.splice(at, 1);
    if (node instanceof Element)
      patch(/** @type {HTMLElement} */ (node), /** @type {HTMLElement} */ (fresh));
    return node;
  });
  for (const { node } of spare) node.remove();
  for (const [n, node] of wanted.entries())
    if (parent.childNodes[n] !== node) parent.insertBefore(node, parent.childNodes[n] ?? null);
}

/** @param {HTMLElement & {value?: string}} element @param {HTMLElement & {value?: string}} model */
function patch(element, model) {
  const { value } = model;
  const names = new Set([...element.getAttributeNames(), ...model.getAttributeNames()]);
  // The content security policy lets a style be set only as a property.
  if (model.style.cssText && model.style.cssText !== element.style.cssText)
    element.style.cssText = model.style.cssText;
  names.delete("style");
  setAttributes(element, Object.fromEntries([...names].map((n) => [n, model.getAttribute(n)])));
  for (const name of HANDLERS) Object.assign(element, { [name]: model[name] });
  patchChildren(element, model);
  if (model.matches("input, select") && element.value !== value) element.value = value;
}

/** @param {string} tag @param {Attributes} attributes @param {Element[]} children */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  const attributes = { class: `icon icon-${name}`, viewBox: "0 0 24 24", "aria-hidden": true };
  return svg("svg", attributes, svg("path", { d: ICONS[name] }));
}

/** @param {Child | Child[]} label @param {() => unknown} action @param {string} look Classes. @param {Attributes} [attributes] */
export function button(label, action, look, attributes) {
  const element = el(`button.${look}`, { type: "button", ...attributes }, ...[label].flat());
  element.onclick = action;
  return element;
}

/** @param {keyof typeof ICONS} name @param {string} label @param {() => unknown} action */
export function iconButton(name, label, action) {
  return button(icon(name), action, "round", { "aria-label": label, title: label });
}

/** @param {string} label @param {boolean} on @param {() => unknown} flip */
export function switchButton(label, on, flip) {
  return button([label, el("i")], flip, "switch", { role: "switch", "aria-checked": on });
}

/**
 * A row of choices, of which one is pressed.
 * @template T
 * @param {string} label @param {[T, string][]} options @param {T | undefined} chosen @param {(value: T) => unknown} choose
 */
export function choice(label, options, chosen, choose) {
  const buttons = options.map(([value, text]) =>
    button(text, () => choose(value), "option", { "aria-pressed": value === chosen }),
  );
  return el("div.choice", { role: "group", "aria-label": label }, ...buttons);
}

/** Their photo, over a drawn face: a suit, a look and a colour that follow from who they are. @param {Person & {side?: number | null}} person */
export function avatar({ handle, face, computer, side }) {
  const [hue, suit, look] = [0, 3, 4].map(
    (at) => Number.parseInt(handle.substring(at, at + 3), 16) || 0,
  );
  const drawn = svg(
    "svg",
    { class: "drawn", viewBox: "-68 -66 136 136" },
    svg("path", { d: Object.values(SUITS)[suit % 4] }),
    svg("path", { d: LOOKS[look % LOOKS.length] }),
  );
  const src = computer
    ? new URL(`art/characters/${face}.svg`, import.meta.url).href
    : `faces/${handle}/${face}`;
  const photo = face && el("img", { src, alt: "", draggable: false });
  const attributes = { "aria-hidden": true, "data-side": side ?? null };
  const disc = el("span.avatar.disc", attributes, computer ? icon("robot") : drawn, photo);
  disc.style.setProperty("--hue", side ? "var(--side-hue)" : `${hue % 360}`);
  return disc;
}

/** A team's sign. The two differ in shape, so nobody needs to tell colours apart. @param {number} side */
export const sideSign = (side) =>
  el("span.side-sign", { "data-side": side }, icon(side === 1 ? "side1" : "side2"));

/** @param {number} side */
export const sideName = (side) => say(side === 1 ? "triangles" : "squares");

/** A league's sign, then its stars and bars. @param {string} text */
export function badge(text) {
  const [league, ...rest] = text;
  return (
    text &&
    el(rest.length ? "span.badge" : "span.badge.bare", el("span.league", league), rest.join(""))
  );
}

/** A computer's name loses its robot emoji, since its avatar tells it from people. @param {Person} person */
export const bareName = ({ name, computer }) => (computer ? name.replace(/^\P{L}+/u, "") : name);

/** @param {Person} person */
export const nameTag = (person) => el("bdi.name", bareName(person));

/** @param {keyof typeof MONEY} kind @param {number} n @param {string} [sign] */
export function amount(kind, n, sign = "") {
  const text = sign + number(n);
  const label = { role: "img", "aria-label": say(kind, { amount: text }) };
  return el("span.amount", label, `${text}\u00a0${MONEY[kind]}`);
}

/** @param {string} text */
export function toast(text) {
  const note = el("p.toast", text);
  // An open sheet covers the page, and hides it from screen readers.
  (document.querySelector(".sheet .toasts") ?? byId("toasts")).replaceChildren(note);
  setTimeout(() => note.remove(), 2200 + text.length * 45);
}
