/** The boards: the rating, the season, and a group's championship, which its address may name. */

/** @import {BoardRow, Championship, Groups, Labelled, Measure, Period, RatingBoard, Season, Variant} from "../protocol.js" */
/** @typedef {"rating" | "season" | "championship"} Kind */
/** @typedef {{kind: Kind, page: number, measure: Measure, period: Period, variant: Variant | null, scope: number | null, group: number, closed: number | null}} Filter */
import { amount, avatar, button, choice, el, nameTag } from "../dom.js";
import { openCard } from "../sheet.js";
import { placeSign } from "../table/seat.js";
import { clientCan, openLink } from "../telegram.js";
import { number, say } from "../words.js";
import { redraw, view } from "./data.js";
import {
  blank,
  linkRow,
  list,
  meter,
  pager,
  personRow,
  section,
  select,
  share,
  when,
} from "./parts.js";

/** @type {Record<string, string>} */
const SIGNS = { rating: "📈", winnings: "💰", season: "📈", championship: "🎯" };

/** @param {string} groupId */
export function open(groupId) {
  /** @type {Filter} */
  const filter = {
    kind: groupId ? "championship" : "rating",
    page: 0,
    measure: "rating",
    period: "all",
    variant: null,
    scope: null,
    group: Number(groupId) || 0,
    closed: null,
  };
  /** @param {Partial<Filter>} changes */
  const set = (changes) => Object.assign(filter, { page: 0 }, changes) && redraw();
  return view({
    title: say("tab_boards"),
    queries: () => ({ groups: { name: "groups" }, board: queryOf(filter) }),
    draw({ groups, board }) {
      /** @type {[Kind, string][]} */
      const kinds = [
        ["rating", say("rating_board")],
        ["season", say("season")],
        ["championship", say("championship")],
      ];
      const group = filter.group || (groups.rows[0]?.id ?? 0);
      const tabs = choice(say("tab_boards"), kinds, filter.kind, (kind) => set({ kind, group }));
      if (!("own" in board)) return [tabs, noGroups(groups)];
      const sign =
        SIGNS[
          "measures" in board ? filter.measure : "number" in board ? "season" : "championship"
        ] ?? "🏆";
      const isTop = board.page === 0 && board.rows.length >= 3 && board.rows[2].rank !== null;
      const rows = board.rows.slice(isTop ? 3 : 0).map((each) => boardRow(each, sign, board.own));
      return [
        tabs,
        "measures" in board && ratingFilters(board, groups, filter, set),
        "number" in board &&
          span(say("season_n", { n: board.number }), board.starts_at, board.ends_at),
        ...("titles" in board ? championshipParts(board, groups, filter, set) : []),
        isTop && podium(board.rows, sign),
        rows.length > 0 && list(...rows),
        !board.rows.length && blank("🏆", say("nobody_here")),
        pager(board, (page) => set({ page })),
        ...("number" in board ? seasonNotes(board) : []),
        ...("notes" in board ? board.notes.map((note) => el("p.hint", note)) : []),
        el("ul.panel.list.pinned", boardRow(board.own, sign, board.own)),
      ];
    },
  });
}

/** @param {Filter} filter */
function queryOf({ kind, page, measure, period, variant, scope, group, closed }) {
  if (kind === "rating")
    return /** @type {const} */ ({ name: "board", measure, period, variant, group: scope, page });
  if (kind === "season") return /** @type {const} */ ({ name: "season", page });
  if (group) return /** @type {const} */ ({ name: "championship", group, closed, page });
  return /** @type {const} */ ({ name: "groups" });
}

/** @param {Groups} groups @returns {Labelled[]} */
const groupOptions = ({ rows }) => rows.map(({ id, title }) => ({ value: `${id}`, label: title }));

/** @param {Groups} groups */
function noGroups({ link }) {
  const add = () => (clientCan("open_tg_link") ? openLink(link) : share(link));
  return blank("👥", say("no_groups"), button(say("add_to_group"), add, "gold"));
}

/** @param {RatingBoard} board @param {Groups} groups @param {Filter} filter @param {(changes: Partial<Filter>) => void} set */
function ratingFilters({ measures, periods, variants }, groups, filter, set) {
  const games = [{ value: "", label: say("overall") }, ...variants];
  const scopes = [{ value: "", label: say("everyone") }, ...groupOptions(groups)];
  return el(
    "div.filters",
    select(say("rating_board"), measures, filter.measure, (value) =>
      set({ measure: /** @type {Measure} */ (value) }),
    ),
    select(say("period"), periods, filter.period, (value) =>
      set({ period: /** @type {Period} */ (value) }),
    ),
    select(say("rules"), games, filter.variant ?? "", (value) =>
      set({ variant: /** @type {Variant} */ (value) || null }),
    ),
    select(say("players"), scopes, `${filter.scope ?? ""}`, (id) =>
      set({ scope: Number(id) || null }),
    ),
  );
}

/** @param {Championship} board @param {Groups} groups @param {Filter} filter @param {(changes: Partial<Filter>) => void} set */
function championshipParts({ period, span: dates, titles, past }, groups, filter, set) {
  const periods = [{ value: "", label: say("under_way") }, ...past];
  const titled = titles.map(({ title, person, fool }) =>
    personRow(person, { id: title + person.handle, notes: [title], end: fool ? "🤡" : "🏆" }),
  );
  return [
    el(
      "div.filters",
      select(say("this_group"), groupOptions(groups), `${filter.group}`, (id) =>
        set({ group: Number(id), closed: null }),
      ),
      select(say("period"), periods, `${filter.closed ?? ""}`, (id) =>
        set({ closed: Number(id) || null }),
      ),
    ),
    dates && span(period, ...dates),
    titled.length > 0 && list(...titled),
  ];
}

/** How far a season or a championship has run. @param {string} title @param {number} start @param {number} end */
function span(title, start, end) {
  const ends = say("ends", { when: when(end) });
  const passed = meter((Date.now() / 1000 - start) / (end - start), ends);
  return el("div.panel", el("h2", title), passed, el("p.hint", { "aria-hidden": true }, ends));
}

/** @param {Season} season */
function seasonNotes({ prizes }) {
  const lines = prizes.map(({ places, credits, coins, trophy }) =>
    el(
      "p.strip.prize",
      el("span.rank", trophy ? placeSign(Number(places)) : places),
      amount("credits", credits),
      amount("coins", coins),
      trophy && el("span.hint", say("trophy")),
    ),
  );
  return [
    section(say("prizes"), el("div.panel", ...lines)),
    list(linkRow("📚", say("past_seasons"), "seasons")),
  ];
}

/** The first three, with the best in the middle. @param {BoardRow[]} rows @param {string} sign */
function podium(rows, sign) {
  const steps = rows.slice(0, 3).map(({ person, rank, score }) => {
    const parts = [
      avatar(person),
      el("span.medal-of", placeSign(rank)),
      el("span.plaque", nameTag(person), el("span.amount", `${number(score)}\u00a0${sign}`)),
    ];
    return el(
      "li",
      { "data-id": person.handle },
      button(parts, () => openCard(person), "laureate"),
    );
  });
  return el("ol.hero.felt.podium", ...steps);
}

/** @param {BoardRow} shown @param {string} sign @param {BoardRow} own */
function boardRow({ rank, person, score, note }, sign, own) {
  return personRow(person, {
    look: person.handle === own.person.handle ? "row-of.mine" : "row-of",
    lead: el("span.rank", rank ? (rank <= 3 ? placeSign(rank) : number(rank)) : "–"),
    notes: [note],
    end: score > 0 && el("span.amount", `${number(score)}\u00a0${sign}`),
  });
}
