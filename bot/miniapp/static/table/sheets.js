/** What slides up over the table. Each returns the function that redraws it. */

/** @import {Me, TableFrame} from "../protocol.js" */
/** @import {Ask} from "../socket.js" */
/** @import {Table} from "./table.js" */
import { suitSign } from "../art/cards.js";
import { cue, device, remember } from "../device.js";
import { amount, avatar, button, choice, el, icon, nameTag, refill, switchButton } from "../dom.js";
import { back, wayBack } from "../navigation.js";
import { showPromise } from "../screens/deal.js";
import { closeSheet, confirmSheet, openCard, sheet } from "../sheet.js";
import { cardName, rankLabel, say } from "../words.js";
import { RANKS, SUITS } from "./position.js";
import { composer, PHRASES, phraseButtons, said } from "./talk.js";

export const SHEETS = { menu, talk, discards };

const SORTING = /** @type {const} */ (["by_rank", "descending", "trumps_left"]);
const PLAYING = /** @type {const} */ (["two_taps", "auto_pass"]);
const PERK_ICONS = /** @type {const} */ ({ undo: "undo", discards: "eye", highlight: "bolt" });

/** @param {string} title @param {() => import("../dom.js").Child[]} content */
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
    const label = playing && alone && !frame.days ? say("set_aside") : say(wayBack());
    const home = button([icon("home"), label], back, "plain");
    const surrender = button(
      [icon("flag"), say("surrender")],
      () => confirmSurrender(table),
      "plain.danger",
    );
    const skip = button(say("skip_lesson"), () => ask({ type: "skip" }), "plain");
    return [
      ...perks(table),
      el("div.row", home, playing && (frame.lesson ? skip : surrender)),
      playing && handPanel(table, ask, () => redraw()),
      el("section.panel", ...deviceSwitches(() => redraw())),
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
  const arranged = device.order.table === table.id && device.order.cards.length > 0;
  return el(
    "section.panel",
    ...handChoices(table.scene.frame.me, ask, sort),
    arranged && button([icon("sort"), say("sort")], sort, "plain"),
  );
}

/** @param {Me} me @param {Ask} ask @param {() => void} [onSorting] */
export function handChoices(me, ask, onSorting) {
  return [...SORTING, ...PLAYING].map((name, n) => {
    /** @type {[boolean, string][]} */
    const options = [false, true].map((on) => [on, say(`${name}_${on ? "on" : "off"}`)]);
    return choice(say("my_hand"), options, me[name], (on) => {
      if (n < SORTING.length) onSorting?.();
      ask({ type: "prefer", name, on });
    });
  });
}

/** @param {() => void} redraw */
export function deviceSwitches(redraw) {
  return /** @type {const} */ (["sound", "fourColours"]).map((name) => {
    const flip = () => {
      remember({ [name]: !device[name] });
      cue("pop");
      redraw();
    };
    return switchButton(say(name === "sound" ? "sound" : "four_colours"), device[name], flip);
  });
}

/** @param {TableFrame} frame */
function about({ rules, stake, hash, match, seat }) {
  return el(
    "section.panel",
    el("h2", say(match ? "match" : "rules"), stake > 0 && amount("credits", stake)),
    el("p", rules),
    seat !== null && el("p.hint", say("gestures")),
    seat !== null && el("p.hint.keys", say("keys")),
    button([icon("lock"), say("verify_deal")], () => showPromise(hash), "plain"),
  );
}

/** A sheet grows upwards, so a new remark moves no button below it. @param {Table} table @param {Ask} ask */
function talk(table, ask) {
  /** @type {Ask} */
  const send = async (request) => {
    const outcome = await ask(request);
    if (outcome.ok) closeSheet();
    return outcome;
  };
  return liveSheet(say("talk"), () => {
    const { frame } = table.scene;
    const { talk, reactions, seats, seat, me } = frame;
    const signs = reactions.map((sign, index) =>
      button(sign, () => send({ type: "react", index }), "emoji"),
    );
    const speakers = seats
      .filter((other) => !other.computer && other.seat !== seat)
      .map((other) => {
        const label = [avatar(other), nameTag(other), talk?.muted.includes(other.seat) && "🔇"];
        return button(label, () => openCard(other), "plain.small");
      });
    const flip = () => ask({ type: "prefer", name: "talk", on: !me.talk });
    return [
      said(frame),
      el("div.reactions", ...signs),
      talk?.longest ? composer(talk.longest, send) : el("p.hint", say("phrases_only")),
      phraseButtons(PHRASES, send, "plain"),
      el(
        "section.panel",
        el("div.chips", ...speakers),
        switchButton(say("prefer_talk"), me.talk, flip),
      ),
    ];
  });
}

/** @param {Table} table */
function confirmSurrender(table) {
  const labels = { no: say("play_on"), yes: say("yes_surrender") };
  const question = say(table.scene.frame.teams ? "team_surrender_question" : "surrender_question");
  confirmSheet(say("surrender"), question, labels, () => table.surrender());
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
