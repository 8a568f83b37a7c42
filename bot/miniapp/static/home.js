/** The screen of a player with no seat: the ways into a game. */

/** @import {HomeFrame, Level, Listing} from "./protocol.js" */
/** @import {Ask} from "./socket.js" */
import { cardFace } from "./art/cards.js";
import { device, remember } from "./device.js";
import { amount, avatar, badge, button, choice, el, icon, refill, SIDES, sideSign } from "./dom.js";
import { say } from "./words.js";

/** @type {Level[]} */
export const LEVELS = ["easy", "normal", "hard"];
const REFRESH_MS = 5000;

/** Cards spread for decoration. @param {Element[]} cards @param {number} degrees Between neighbours. */
export function fan(cards, degrees) {
  const leaves = cards.map((card, n) => {
    const leaf = el("span", card);
    leaf.style.transform = `rotate(${(n - (cards.length - 1) / 2) * degrees}deg)`;
    return leaf;
  });
  return el("div.fan", { "aria-hidden": true }, ...leaves);
}

/** A fan of cards over the game's name. @param {string} courts */
export function emblem(courts) {
  const cards = ["6D", "JC", "QH", "KS", "AH"].map((card) => cardFace(card, courts));
  return el("div.emblem", fan(cards, 14), el("h1", say("durak")));
}

export class Home {
  #purse = el("div.purse.strip");
  #ways = el("div.column");
  #tables = el("div.column");
  #ask;
  #frame;
  #timer;

  /** @param {HTMLElement} root @param {HomeFrame} frame @param {Ask} ask */
  constructor(root, frame, ask) {
    this.#ask = ask;
    this.#frame = frame;
    const hero = el("header.hero.felt", this.#purse, emblem(frame.me.courts));
    root.append(el("div.page", hero, el("div.columns", this.#ways, this.#tables)));
    this.#timer = setInterval(() => document.hidden || ask({ type: "refresh" }), REFRESH_MS);
    this.receive(frame);
  }

  /** @param {HomeFrame} frame */
  receive(frame) {
    const ask = this.#ask;
    this.#frame = frame;
    refill(this.#purse, ...purse(frame));
    refill(
      this.#ways,
      ...frame.set_aside.map(({ table, names }) => {
        const label = [icon("play"), el("span", say("resume", { names: names.join(", ") }))];
        return button(label, () => ask({ type: "resume", table }), "plain.resume", {
          "data-id": table,
        });
      }),
      frame.newcomer &&
        button([icon("cap"), say("lesson")], () => ask({ type: "lesson" }), "plain.resume"),
      soloPanel(ask, () => this.receive(this.#frame)),
    );
    refill(
      this.#tables,
      el(
        "div.row.quick",
        button([icon("bolt"), say("quick")], () => ask({ type: "quick" }), "green"),
        button(
          [icon("bolt"), say("quick_teams")],
          () => ask({ type: "quick", teams: true }),
          "green",
        ),
      ),
      tablesPanel(frame.tables, ask),
    );
  }

  close() {
    clearInterval(this.#timer);
  }
}

/** @param {HomeFrame} frame */
function purse({ name, credits, coins, rating, ...frame }) {
  return [
    avatar({ name }),
    el("div.who", el("bdi.name", name), badge(frame.badge)),
    el("div.sums", amount("credits", credits), amount("coins", coins), amount("rating", rating)),
  ];
}

/** @param {Ask} ask @param {() => void} redraw */
function soloPanel(ask, redraw) {
  const { solo } = device;
  /** @param {Partial<typeof solo>} change */
  const choose = (change) => {
    remember({ solo: { ...device.solo, ...change } });
    redraw();
  };
  /** @type {[Level, string][]} */
  const levels = LEVELS.map((level) => [level, say(level)]);
  /** @type {[number, string][]} */
  const counts = solo.teams
    ? [2, 3].map((n) => [2 * n - 1, say("against", { n })])
    : [1, 2, 3, 4, 5].map((count) => [count, `${count}`]);
  /** @type {[boolean, string][]} */
  const sides = [
    [false, say("singles")],
    [true, say("teams")],
  ];
  const countLabel = say(solo.teams ? "players" : "opponents");
  /** @type {[boolean, string][]} */
  const games = [
    [false, say("throw_in_game")],
    [true, say("transfer_game")],
  ];
  return el(
    "section.panel",
    el("h2", icon("robot"), say("solo")),
    choice(say("level"), levels, solo.level, (level) => choose({ level })),
    choice(say("rules"), games, solo.transfer, (transfer) => choose({ transfer })),
    choice(say("teams"), sides, Boolean(solo.teams), (teams) =>
      choose({ teams, count: teams ? 3 : 1 }),
    ),
    el(
      "div.labelled.strip",
      el("span", { "aria-hidden": true }, countLabel),
      choice(countLabel, counts, solo.count, (count) => choose({ count })),
    ),
    button(say("deal"), () => ask({ type: "solo", ...device.solo }), "gold"),
  );
}

/** @param {Listing[]} tables @param {Ask} ask */
function tablesPanel(tables, ask) {
  return el(
    "section.panel",
    el("h2", say("public_tables")),
    tables.length
      ? el("ul.tables", ...tables.map((table) => tableRow(table, ask)))
      : el("p.hint", say("no_tables")),
    button([icon("plus"), say("open_table")], () => ask({ type: "open" }), "plain"),
  );
}

/** @param {Listing} table @param {Ask} ask */
function tableRow({ token, terms, host, seated, capacity, teams, stake, rules }, ask) {
  const dots = Array.from({ length: capacity }, (_, n) => el(n < seated ? "i.filled" : "i"));
  const label = { role: "img", "aria-label": say("seats", { n: seated, most: capacity }) };
  return el(
    "li.strip",
    avatar({ name: host }),
    el(
      "div.who",
      el("bdi.name", host),
      el("span.hint", rules),
      el(
        "span.facts.strip",
        el("span.dots.strip", label, ...dots),
        teams && el("span.dots.strip", ...SIDES.map(sideSign)),
        stake > 0 && amount("credits", stake),
      ),
    ),
    button(say("join"), () => ask({ type: "join", token, terms }), "green.small", {
      "data-id": `${token} ${terms}`,
    }),
  );
}
