/** What is kept on this device, and what the device does when something happens. */

/** @import {Level} from "./protocol.js" */
/** @import {Choices} from "./screens/form.js" */
import { vibrate } from "./telegram.js";

const KEY = "durak";

/** The vibration for each cue. Cues that are left out have only a sound. */
const HAPTICS = /** @type {const} */ ({
  lift: "light",
  lay: "medium",
  turn: "light",
  hurry: "warning",
  refused: "error",
  caught: "warning",
  won: "success",
  fool: "heavy",
});

/** @typedef {keyof typeof HAPTICS | "card" | "sweep" | "deal" | "pop"} Cue */

export const device = {
  sound: false,
  fourColours: false,
  /** The order into which the player has dragged their hand at one table. */
  order: { table: 0, cards: /** @type {string[]} */ ([]) },
  /** The last game against computers, and the options of the last table that was opened. */
  computer: { level: /** @type {Level} */ ("normal"), choices: /** @type {Choices} */ ({}) },
  table: /** @type {Choices} */ ({}),
};

try {
  Object.assign(device, JSON.parse(localStorage.getItem(KEY) ?? "{}"));
} catch {
  // A browser may deny storage to a page in a frame. Choices then last until it closes.
}

/** @param {Partial<typeof device>} changes */
export function remember(changes) {
  Object.assign(device, changes);
  applyDevice();
  try {
    localStorage.setItem(KEY, JSON.stringify(device));
  } catch {
    // As above.
  }
}

export function applyDevice() {
  document.body.classList.toggle("four-colour", device.fourColours);
}

/** @param {Cue} name */
export function cue(name) {
  if (document.hidden) return;
  if (name in HAPTICS) vibrate(HAPTICS[/** @type {keyof typeof HAPTICS} */ (name)]);
  if (device.sound) import("./sound.js").then(({ play }) => play(name));
}
