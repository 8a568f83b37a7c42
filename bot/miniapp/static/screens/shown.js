/** What a replay and a puzzle share: a table whose frames the page makes up from open hands. */

/** @import {Replay, Step, TableFrame} from "../protocol.js" */
/** @import {Scene} from "../table/scene.js" */
/** @import {Data, Queries} from "./data.js" */
import { cardFace } from "../art/cards.js";
import { el, iconButton } from "../dom.js";
import { back } from "../navigation.js";
import { story } from "../table/narration.js";
import { inOrder } from "../table/position.js";
import { cardLabel, cardName, say } from "../words.js";
import { me, mount, watch } from "./data.js";

/**
 * Shows that the data is loading, or why it cannot be, and then hands the window over.
 * @template {Queries} const Q
 * @param {HTMLElement} root @param {() => Q} queries @param {AbortSignal} closed @param {(data: Data<Q>) => void} start
 */
export function whenLoaded(root, queries, closed, start) {
  const loading = new AbortController();
  const body = el("div.column.view");
  const page = el("div.page", el("div.heading.strip", iconButton("back", say("back"), back)), body);
  root.append(page);
  closed.addEventListener("abort", () => loading.abort());
  mount(body, { queries, draw: () => [] }, loading.signal);
  watch(queries, loading.signal, (data) => {
    if (!data || loading.signal.aborted) return;
    loading.abort();
    page.remove();
    start(data);
  });
}

/** @param {string[]} hand @param {string} trump */
export function openHand(hand, trump) {
  const cards = inOrder(hand, trump, me(), []).map((card) =>
    el(
      "span.small-card",
      { role: "img", "aria-label": cardName(card) },
      cardFace(card, me().courts),
    ),
  );
  return el(cards.length > 5 ? "div.held.many" : "div.held", ...cards);
}

/** What has led to a step. @param {Step} step @param {Scene} scene */
export function storyOf({ events: [event], pairs }, scene) {
  const after = { ...scene, position: { ...scene.position, pairs } };
  return event && story(event, after, (card) => cardLabel(card, me().courts));
}

/** One who did not play sees it from the first seat. @param {Pick<Replay, "steps" | "people" | "seat" | "rules">} game @param {number} step @param {boolean} animated @returns {TableFrame} */
export function frameAt({ steps, people, seat, rules }, step, animated) {
  const { hands, medals, events, ...position } = steps[step];
  const seats = people.map((person, n) => ({
    ...person,
    seat: n + 1,
    cards: hands[n].length,
    medal: medals[n],
    place: hands[n].length || position.talon || position.pairs.length ? null : (medals[n] ?? 1),
    ...{ marked: false, away: false, reaction: null, clock: null },
  }));
  return {
    ...position,
    ...{ type: "table", table: -1, seq: step, me: me(), theme: me().theme, rules, seats },
    ...{ seat: seat ?? 1, hand: hands[(seat ?? 1) - 1], events: animated ? events : [] },
    // Nothing can be done in a game that is only shown.
    ...{ legal: [], cheats: [], challenges: [], perks: [], reactions: [], stake: 0, hash: "" },
    ...{ over: false, match: false, lesson: false, hints: false, highlight: false, present: true },
    ...{ alert: null, awaited: null, paused: null, duty: null, discards: null, reserve: null },
    ...{ vote: null, talk: null, result: null, advice: null, days: null },
  };
}
