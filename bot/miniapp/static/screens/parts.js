/** The parts that the screens round the table are built from. */

/** @import {Child} from "../dom.js" */
/** @import {Labelled, Person} from "../protocol.js" */
import {
  amount,
  avatar,
  badge,
  button,
  byId,
  el,
  icon,
  iconButton,
  nameTag,
  toast,
} from "../dom.js";
import { go } from "../navigation.js";
import { openCard } from "../sheet.js";
import { clientCan, openLink } from "../telegram.js";
import { say } from "../words.js";
import { redraw } from "./data.js";

const DAY_MS = 86_400_000;

/** @param {string} title @param {Child[]} children */
export const section = (title, ...children) =>
  el("section.column.part", { "data-id": title }, el("h2", title), ...children);

/** @param {Child[]} rows */
export const list = (...rows) => el("ul.panel.list", ...rows);

/**
 * One line of a list. Its `action` is a button of its own, beside the one that `open` makes of the rest.
 * @param {{id: string, lead?: Child | Child[], title: Child | Child[], notes?: Child[], end?: Child, open?: () => unknown, action?: Child, look?: string}} parts
 */
export function row({ id, lead, title, notes = [], end, open, action, look = "row-of" }) {
  const lines = notes.map((note) => note && el("span.hint", note));
  const content = [lead, el("span.who", el("span.title", ...[title].flat()), ...lines), end].flat();
  const main = open ? button(content, open, "entry") : el("div.entry", ...content);
  return el(`li.${look}`, { "data-id": id }, main, action);
}

/** A row that opens the person's card. @param {Person} person @param {Partial<Parameters<typeof row>[0]>} [parts] */
export function personRow(person, parts = {}) {
  const title = [nameTag(person), badge(person.badge)];
  const lead = [parts.lead, avatar(person)].flat();
  return row({ id: person.handle, title, open: () => openCard(person), ...parts, lead });
}

/** A row that leads to another screen. @param {string} sign @param {string} title @param {string} address @param {Child} [note] */
export function linkRow(sign, title, address, note) {
  const parts = { lead: tile(sign), title: el("bdi", title), notes: [note], end: icon("next") };
  return row({ id: address, open: () => go(address), ...parts });
}

/** An emoji on a tile, where a row about a person has a face. @param {Child} sign */
export const tile = (sign) => el("span.tile.disc", { "aria-hidden": true }, sign);

/** Overlapping faces. @param {Person[]} people */
export const faces = (people) => el("span.faces", ...people.slice(0, 3).map(avatar));

/** What an empty list shows. @param {string} sign @param {string} text @param {Child[]} actions */
export const blank = (sign, text, ...actions) =>
  el("div.panel.blank", el("span.sign", { "aria-hidden": true }, sign), el("p", text), ...actions);

/** @param {{page: number, more: boolean}} shown @param {(page: number) => void} turnTo */
export function pager({ page, more }, turnTo) {
  if (!page && !more) return null;
  /** @param {"back" | "next"} way @param {boolean} possible @param {number} to */
  const turn = (way, possible, to) => {
    const control = iconButton(way, say(way === "back" ? "previous_page" : "next_page"), () => {
      turnTo(to);
      byId("screen").scrollTop = 0;
      redraw();
    });
    control.toggleAttribute("disabled", !possible);
    return control;
  };
  const parts = [turn("back", page > 0, page - 1), `${page + 1}`, turn("next", more, page + 1)];
  return el("div.pager.strip", ...parts);
}

/** The device's own picker. @param {string} label @param {Labelled[]} options @param {string} chosen @param {(value: string) => unknown} choose */
export function select(label, options, chosen, choose) {
  const items = options.map(({ value, label }) => el("option", { value }, label));
  const picker = /** @type {HTMLSelectElement} */ (el("select", { "aria-label": label }, ...items));
  picker.value = chosen;
  picker.onchange = ({ target }) => {
    choose(/** @type {HTMLSelectElement} */ (target).value);
    redraw();
  };
  return picker;
}

/** @param {Record<string, string | number>} attributes @param {string} value @param {(value: string) => unknown} change */
export function input(attributes, value, change) {
  const field = /** @type {HTMLInputElement} */ (el("input", attributes));
  field.value = value;
  field.oninput = ({ target }) => change(/** @type {HTMLInputElement} */ (target).value);
  return field;
}

/** A control under its caption. @param {string} label @param {Child} control */
export const field = (label, control) =>
  el("div.field", { "data-id": label }, el("span.hint", { "aria-hidden": true }, label), control);

/** @param {number} share From 0 to 1. @param {string} label */
export function meter(share, label) {
  const fill = el("i");
  fill.style.width = `${Math.min(1, Math.max(0, share)) * 100}%`;
  return el("span.meter", { role: "img", "aria-label": label }, fill);
}

/** A gain or a loss. @param {"credits" | "coins" | "rating"} kind @param {number} n */
export const change = (kind, n) =>
  n !== 0 && el(n > 0 ? "span.gain" : "span.loss", amount(kind, Math.abs(n), n > 0 ? "+" : "−"));

/** Cards spread for decoration. @param {Element[]} cards @param {number} degrees Between neighbours. */
export function fan(cards, degrees) {
  const leaves = cards.map((card, n) => {
    const leaf = el("span", card);
    leaf.style.transform = `rotate(${(n - (cards.length - 1) / 2) * degrees}deg)`;
    return leaf;
  });
  return el("div.fan", { "aria-hidden": true }, ...leaves);
}

/** The bot writes English dates with the day first, too. */
const dateLanguage = () => document.documentElement.lang.replace(/^en$/, "en-GB");

/** @param {number} at In seconds. @param {Intl.DateTimeFormatOptions} [more] */
export const day = (at, more) =>
  new Date(at * 1000).toLocaleDateString(dateLanguage(), {
    day: "numeric",
    month: "short",
    ...more,
  });

/** Like "tomorrow, 20:00", in the device's time zone. @param {number} at In seconds. */
export function when(at) {
  const moment = new Date(at * 1000);
  const days = (new Date(moment).setHours(12, 0, 0, 0) - new Date().setHours(12, 0, 0, 0)) / DAY_MS;
  const near = new Intl.RelativeTimeFormat(dateLanguage(), { numeric: "auto" });
  const date = Math.abs(days) < 1.5 ? near.format(Math.round(days), "day") : day(at);
  return `${date}, ${moment.toLocaleTimeString(dateLanguage(), { hour: "2-digit", minute: "2-digit" })}`;
}

/** Opens Telegram's choice of a chat. @param {string} link @param {string} [text] */
export async function share(link, text = "") {
  const words = text && `&text=${encodeURIComponent(text)}`;
  if (clientCan("open_tg_link"))
    return openLink(`https://t.me/share/url?url=${encodeURIComponent(link)}${words}`);
  try {
    await navigator.clipboard.writeText(text ? `${text}\n${link}` : link);
    toast(say("link_copied"));
  } catch {
    toast(`${say("pass_link")} ${link}`);
  }
}
