/** What stands round every screen but the table: the purse, the tabs, and the way to the table. */

/** @import {Place} from "../navigation.js" */
/** @import {Frame, Purse} from "../protocol.js" */
/** @import {View} from "./data.js" */
import { cue } from "../device.js";
import {
  amount,
  avatar,
  badge,
  button,
  byId,
  el,
  icon,
  iconButton,
  refill,
  toast,
} from "../dom.js";
import { back, currentTab, go, isTab, TABLE, TABS } from "../navigation.js";
import { ask } from "../prepare.js";
import { task } from "../table/narration.js";
import { later } from "../visit.js";
import { duration, number, say } from "../words.js";
import { mount, redraw, watch } from "./data.js";
import { meter } from "./parts.js";

/**
 * @typedef {object} ScreenModule
 * @property {(argument: string) => View<any>} [open]
 * @property {(root: HTMLElement, argument: string, closed: AbortSignal) => void} [fill] In place of `open`, for one that takes the whole window.
 */

/** @type {Record<string, () => Promise<ScreenModule>>} By the name in their address. */
const SCREENS = {
  play: () => import("./play.js"),
  tables: () => import("./tables.js"),
  open: () => import("./open.js"),
  computer: () => import("./computer.js"),
  ladder: () => import("./ladder.js"),
  events: () => import("./events.js"),
  event: () => import("./event.js"),
  announce: () => import("./announce.js"),
  group: () => import("./group.js"),
  boards: () => import("./boards.js"),
  seasons: () => import("./seasons.js"),
  friends: () => import("./friends.js"),
  shop: () => import("./shop.js"),
  profile: () => import("./profile.js"),
  achievements: () => import("./achievements.js"),
  history: () => import("./history.js"),
  game: () => import("./game.js"),
  puzzle: () => import("./puzzle.js"),
  settings: () => import("./settings.js"),
  text: () => import("./text.js"),
};
const HURRY_SECONDS = 10;

export class Shell {
  #closed = new AbortController();
  #hasChrome = true;
  #isRestored = false;
  #received = performance.now();
  #ticking = setInterval(() => this.#tick(), 1000);
  /** @type {Purse | null} */
  #purse = null;
  #root;
  #place;
  #frame;

  /** @param {HTMLElement} root @param {Place} place @param {Frame} frame */
  constructor(root, place, frame) {
    this.#root = root;
    this.#place = place;
    this.#frame = frame;
    const [, name, argument] = /^([^-]*)-?(.*)$/.exec(place.address) ?? [];
    const load = Object.keys(SCREENS).includes(name) ? SCREENS[name] : SCREENS.play;
    const purse = () => /** @type {const} */ ({ purse: { name: "purse" } });
    watch(purse, this.#closed.signal, (data) => {
      this.#purse = data?.purse ?? this.#purse;
      this.#drawChrome();
    });
    if (place.view) this.#show(place.view);
    else later(load).then((module) => this.#open(module, argument));
  }

  /** @param {Frame} frame */
  receive(frame) {
    if (ownDuty(frame) && ownDuty(frame) !== ownDuty(this.#frame)) cue("turn");
    if (frame.seq !== this.#frame.seq) this.#received = performance.now();
    this.#frame = frame;
    redraw();
  }

  close() {
    if (this.#isRestored) this.#place.scroll = this.#root.scrollTop;
    clearInterval(this.#ticking);
    this.#closed.abort();
  }

  /** @param {ScreenModule} module @param {string} argument */
  #open({ open, fill }, argument) {
    if (this.#closed.signal.aborted) return;
    this.#hasChrome = !fill;
    this.#drawChrome();
    fill?.(this.#root, argument, this.#closed.signal);
    this.#place.view = open?.(argument);
    if (this.#place.view) this.#show(this.#place.view);
  }

  /** @param {View<any>} view */
  #show(view) {
    const body = el("div.column.view");
    const title = el("h1", { tabindex: -1 }, view.title);
    const heading = isTab()
      ? el("div.unseen", title)
      : el("div.heading.strip", iconButton("back", say("back"), back), title);
    this.#root.append(el("div.page", heading, body));
    if (!isTab()) title.focus({ preventScroll: true });
    mount(body, view, this.#closed.signal, () => {
      this.#root.scrollTop = this.#place.scroll;
      this.#isRestored = true;
    });
  }

  #drawChrome() {
    const [purse, shown] = [this.#purse, this.#hasChrome];
    refill(byId("top"), shown && el("div.purse.strip", ...(purse ? purseParts(purse) : [])));
    refill(
      byId("dock"),
      this.#wayToTable(),
      shown && tabs({ play: purse?.moves, friends: purse?.requests }),
    );
  }

  #tick() {
    const left = this.#secondsLeft();
    if (left === null) return;
    if (left === HURRY_SECONDS && ownDuty(this.#frame)) cue("hurry");
    this.#drawChrome();
  }

  /** On the clock that the game waits for. */
  #secondsLeft() {
    const frame = this.#frame;
    const seat = frame.type === "table" && (ownDuty(frame) ? frame.seat : frame.awaited);
    const clock = seat && frame.seats[seat - 1].clock;
    if (!clock) return null;
    const passed = clock.running ? (performance.now() - this.#received) / 1000 : 0;
    return Math.max(0, Math.round(clock.left - passed));
  }

  #wayToTable() {
    const [frame, left] = [this.#frame, this.#secondsLeft()];
    if (frame.type === "home" || (!this.#hasChrome && frame.type === "table" && frame.over)) return;
    const urgent = frame.type === "lobby" ? frame.can.includes("ready") : ownDuty(frame);
    const time = left !== null && onTheClock(left);
    const label = [
      icon("cards"),
      el("span.who", el("b", say("back_to_table")), el("span", standing(frame))),
      time && el(urgent && left <= HURRY_SECONDS ? "span.time.hurry" : "span.time", time),
    ];
    return button(label, () => go(TABLE), urgent ? "to-table.gold" : "to-table.felt");
  }
}

/** @param {Frame} frame */
const ownDuty = (frame) => (frame.type === "table" && frame.duty !== "skip" ? frame.duty : null);

/** @param {Exclude<Frame, {type: "home"}>} frame */
function standing(frame) {
  if (frame.type === "table") return frame.over ? say("game_over") : task(frame, []);
  if (frame.can.includes("ready")) return say("ready_question");
  return say("seats", { n: frame.players.length, most: frame.capacity });
}

/** @param {Purse} purse */
function purseParts({ person, standing, credits, coins, bonus }) {
  const level = el(
    "span.who",
    el("span.strip", el("bdi.name", person.name), badge(person.badge)),
    meter((standing.percent ?? 100) / 100, `${standing.league}, ${standing.level}`),
  );
  const take = async () => {
    if (!(await ask({ type: "bonus" })).ok || !bonus) return;
    cue("won");
    toast(`🎁 +${number(bonus.credits)}\u00a0💰 +${number(bonus.coins)}\u00a0🪙`);
  };
  return [
    button([avatar(person), level], () => go("profile"), "self"),
    button([amount("credits", credits), amount("coins", coins)], () => go("shop"), "sums"),
    button("🎁", take, bonus ? "round.bonus.gold" : "round.bonus", { "aria-label": say("bonus") }),
  ];
}

/** @param {number} seconds */
const onTheClock = (seconds) =>
  seconds >= 3600
    ? duration(seconds)
    : `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;

/** @param {Record<string, number | undefined>} counts Of what waits on each. */
function tabs(counts) {
  const buttons = TABS.map((name) => {
    const label = [
      icon(name === "play" ? "cards" : name),
      el("span", say(`tab_${name}`)),
      Boolean(counts[name]) && el("b.dot", `${counts[name]}`),
    ];
    return button(label, () => go(name), "tab", { "aria-current": name === currentTab() });
  });
  return el("nav", ...buttons);
}
