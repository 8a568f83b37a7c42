/** The small parts that every screen is built from. Strings always become text, never markup. */

/** @import {Guest, Seat} from "./protocol.js" */
/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null>} Attributes */
import { number, say } from "./words.js";

const SVG = "http://www.w3.org/2000/svg";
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
};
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
 * Replaces the children if they differ, and keeps the keyboard's focus in the same place.
 * @param {HTMLElement} parent @param {Child[]} children
 */
export function refill(parent, ...children) {
  const fresh = el("div", ...children);
  if (fresh.innerHTML === parent.innerHTML) return;
  const controls = () => [...parent.querySelectorAll("button")];
  const focused = controls().indexOf(/** @type {HTMLButtonElement} */ (document.activeElement));
  parent.replaceChildren(...fresh.childNodes);
  controls()[focused]?.focus({ preventScroll: true });
}

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  setAttributes(svg, { class: `icon icon-${name}`, viewBox: "0 0 24 24", "aria-hidden": true });
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", ICONS[name]);
  return svg;
}

/** @param {Child | Child[]} label @param {() => unknown} action @param {string} look Classes. @param {Attributes} [attributes] */
export function button(label, action, look, attributes) {
  const element = el(`button.${look}`, { type: "button", ...attributes }, ...[label].flat());
  element.addEventListener("click", action);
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

/** A disc with the person's initial, in their team's colour or one that follows from their name. @param {Partial<Guest | Seat> & {name: string}} person */
export function avatar({ name, computer, side }) {
  const initial = /[\p{L}\p{N}]/u.exec(name)?.[0] ?? [...name][0] ?? "";
  const disc = el("span.avatar.disc", { "aria-hidden": true }, computer ? icon("robot") : initial);
  const hue = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0) * 47) % 360, 0);
  disc.style.setProperty("--hue", side ? "var(--side-hue)" : `${hue}`);
  setAttributes(disc, { "data-side": side ?? null });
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

/** A computer's name loses its robot emoji, since its avatar shows a robot. @param {Guest | Seat} person */
export const nameTag = ({ name, computer }) =>
  el("bdi.name", computer ? name.replace(/^\P{L}+/u, "") : name);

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
