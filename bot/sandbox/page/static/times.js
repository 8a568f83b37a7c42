// Times, in the reader's language and time zone.

import { h } from "./dom.js";

// A unit is used once two of it are left, so a turn's clock says 90 seconds, not 2 minutes.
const UNITS = { day: 86400, hour: 3600, minute: 60 };

// The letters of a <tg-time> format.
const PARTS = {
  w: { weekday: "long" },
  d: { day: "2-digit", month: "2-digit", year: "2-digit" },
  D: { day: "numeric", month: "long", year: "numeric" },
  t: { hour: "2-digit", minute: "2-digit" },
  T: { hour: "2-digit", minute: "2-digit", second: "2-digit" },
};

export function clock(unix) {
  return new Date(unix * 1000).toLocaleTimeString([], { ...PARTS.t, hourCycle: "h23" });
}

export function timeElement(unix, format, lang) {
  const date = new Date(unix * 1000);
  const element = h("time", { lang, dateTime: date.toJSON(), title: date.toLocaleString(lang) });
  if (format === "r") {
    element.className = "relative";
    tick(element);
  } else {
    const options = Object.assign({}, ...[...format].map((letter) => PARTS[letter]));
    element.textContent = date.toLocaleString(lang, options);
  }
  return element;
}

export function keepTicking() {
  setInterval(() => document.querySelectorAll("time.relative").forEach(tick), 1000);
}

function tick(element) {
  const seconds = (Date.parse(element.dateTime) - Date.now()) / 1000;
  if (Number.isNaN(seconds)) return;
  const fitting = Object.entries(UNITS).find(([, size]) => Math.abs(seconds) >= 2 * size);
  const [unit, size] = fitting ?? ["second", 1];
  const words = new Intl.RelativeTimeFormat(element.lang, { style: "short" });
  element.textContent = words.format(Math.round(seconds / size), unit);
}
