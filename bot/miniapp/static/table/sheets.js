/** What slides up over the table. Each returns the function that redraws it. */

/** @import {Prefer, TableFrame} from "../protocol.js" */
/** @import {Ask} from "../socket.js" */
/** @import {Table} from "./table.js" */
import { suitSign } from "../art/cards.js";
import { cue, device, remember } from "../device.js";
import { amount, button, choice, el, icon, refill, switchButton } from "../dom.js";
import { confirmSheet, sheet } from "../sheet.js";
import { cardName, rankLabel, say } from "../words.js";
import { RANKS, SUITS } from "./position.js";
import { reviewParts } from "./review.js";
import { talk } from "./talk.js";

export const SHEETS = { menu, talk, discards, review };

/** @type {Prefer["name"][]} */
const SORTING = ["by_rank", "descending", "trumps_left"];
/** @type {Prefer["name"][]} */
const PLAYING = ["two_taps", "auto_pass"];
const PERK_ICONS = /** @type {const} */ ({ undo: "undo", discards: "eye", highlight: "bolt" });

/** @param {string} title @param {() => (HTMLElement | false)[]} content */
function liveSheet(title, content) {
  const body = el("div.column", ...content());
  sheet(title, body);
  return () => {
    if (body.isConnected) refill(body, ...content());
  };
}

/** @param {Table} table @param {Ask} ask */
function menu(table, ask) {
  const redraw = liveSheet(say("menu"), () => {
    const { frame } = table.scene;
    const playing = frame.seat !== null && !frame.over && !frame.seats[frame.seat - 1].place;
    const alone = frame.seats.every(({ seat, computer }) => computer || seat === frame.seat);
    const home = button(
      [icon("home"), say(playing ? "set_aside" : "home")],
      () => ask({ type: "home" }),
      "plain",
    );
    const surrender = button(
      [icon("flag"), say("surrender")],
      () => confirmSurrender(table),
      "plain.danger",
    );
    const skip = button(say("skip_lesson"), () => ask({ type: "skip" }), "plain");
    return [
      ...perks(table),
      playing && handPanel(table, ask, () => redraw()),
      el(
        "section.panel",
        toggle("sound", () => redraw()),
        toggle("fourColours", () => redraw()),
      ),
      el("div.row", (alone || !playing) && home, playing && (frame.lesson ? skip : surrender)),
      about(frame),
    ];
  });
  return redraw;
}

/** @param {Table} table */
function perks(table) {
  return table.scene.frame.perks.map(({ perk, price }) => {
    const label = [
      icon(PERK_ICONS[perk]),
      say(`perk_${perk}`),
      price > 0 && amount("coins", price),
    ];
    return button(label, () => table.usePerk(perk), "plain.perk");
  });
}

/** @param {Table} table @param {Ask} ask @param {() => void} redraw */
function handPanel(table, ask, redraw) {
  const sort = () => {
    remember({ order: { table: 0, cards: [] } });
    table.draw();
    redraw();
  };
  /** @param {Prefer["name"]} name */
  const preference = (name) => {
    /** @type {[boolean, string][]} */
    const options = [false, true].map((on) => [on, say(`${name}_${on ? "on" : "off"}`)]);
    return choice(say("my_hand"), options, table.scene.frame.me[name], (on) => {
      if (SORTING.includes(name)) sort();
      ask({ type: "prefer", name, on });
    });
  };
  const arranged = device.order.table === table.id && device.order.cards.length > 0;
  return el(
    "section.panel",
    ...[...SORTING, ...PLAYING].map(preference),
    arranged && button([icon("sort"), say("sort")], sort, "plain"),
  );
}

/** @param {"sound" | "fourColours"} name @param {() => void} redraw */
function toggle(name, redraw) {
  const flip = () => {
    remember({ [name]: !device[name] });
    cue("pop");
    redraw();
  };
  return switchButton(say(name === "sound" ? "sound" : "four_colours"), device[name], flip);
}

/** @param {TableFrame} frame */
function about({ rules, stake, hash, match, seat }) {
  return el(
    "section.panel",
    el("h2", say(match ? "match" : "rules"), stake > 0 && amount("credits", stake)),
    el("p", rules),
    seat !== null && el("p.hint", say("gestures")),
    seat !== null && el("p.hint.keys", say("keys")),
    el("p.hint.hash", say("hash"), " ", el("code", hash)),
  );
}

/** @param {Table} table */
function confirmSurrender(table) {
  const labels = { no: say("play_on"), yes: say("yes_surrender") };
  const question = say(table.scene.frame.teams ? "team_surrender_question" : "surrender_question");
  confirmSheet(say("surrender"), question, labels, () => table.surrender());
}

/** @param {Table} table @param {Ask} ask */
function review(table, ask) {
  ask({ type: "review" });
  return liveSheet(say("review"), () => reviewParts(table.scene.frame));
}

/** @param {Table} table */
function discards(table) {
  return liveSheet(say("discards"), () => {
    const { discards: pile, me } = table.scene.frame;
    return SUITS.map((suit) => {
      const gone = RANKS.map((rank) => rank + suit).filter((card) => pile?.includes(card));
      const cards = gone.map((card) =>
        el(
          "span",
          { role: "img", "aria-label": cardName(card) },
          rankLabel(card, me.courts),
          suitSign(suit),
        ),
      );
      return cards.length > 0 && el("div.gone", { "data-suit": suit }, ...cards);
    });
  });
}
