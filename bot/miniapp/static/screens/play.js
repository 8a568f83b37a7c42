/** The home screen: people first, and then the computer. */

/** @import {DaysRow, Ladder, SetAside} from "../protocol.js" */
import { cardFace } from "../art/cards.js";
import { button, el, icon } from "../dom.js";
import { go } from "../navigation.js";
import { ask } from "../prepare.js";
import { cardName, number, say } from "../words.js";
import { me, view } from "./data.js";
import { opponentButtons, opponentFace } from "./ladder.js";
import { faces, fan, linkRow, list, row, section, tile, when } from "./parts.js";
import { dailyRow, eventRow, friendRow, invitationRow, tableRow } from "./rows.js";

const MOST_ROWS = 3;

export const open = () =>
  view({
    title: say("durak"),
    queries: () => ({
      games: { name: "games" },
      daily: { name: "daily" },
      online: { name: "online" },
      friends: { name: "friends_about" },
      ladder: { name: "ladder" },
      tables: { name: "group_tables" },
      events: { name: "events" },
      groups: { name: "groups" },
    }),
    draw({ games, daily, online, friends, ladder, tables, events, groups }) {
      const calls = events.filter((event) => event.calls);
      const next = events.filter((event) => !event.calls);
      const people = [
        listed(say("waiting_for_you"), [
          ...calls.map(eventRow),
          ...games.over_days.filter((game) => game.to_move).map(daysRow),
          ...games.invitations.map(invitationRow),
        ]),
        listed(say("my_games"), [
          ...games.over_days.filter((game) => !game.to_move).map(daysRow),
          ...games.set_aside.map(setAsideRow),
        ]),
        listed(say("in_my_groups"), tables.slice(0, MOST_ROWS).map(tableRow)),
        listed(say("next_events"), next.slice(0, MOST_ROWS).map(eventRow)),
        listed(
          say("friends_online"),
          friends.slice(0, MOST_ROWS).map((friend) => friendRow(friend)),
        ),
      ].filter(Boolean);
      const quick = button([icon("bolt"), say("quick")], () => ask({ type: "quick" }), "gold");
      return [
        ...people,
        // Under long lists, the quickest way to a game stays in sight.
        people.length > 0 && el("div.submit", quick),
        withPeople(online, !people.length && quick),
        games.newcomer && el("ul.panel.list.called", lessonRow()),
        list(dailyRow(daily)),
        withComputers(ladder),
        list(
          linkRow("🗓", say("over_days"), "open-days"),
          linkRow("🏆", say("events"), "events"),
          ...groups.rows.map(({ id, title }) => linkRow("👥", title, `group-${id}`)),
          !games.newcomer && lessonRow(),
          linkRow("📖", say("how_to_play"), "text-rules"),
        ),
      ];
    },
  });

/** @param {string} title @param {HTMLElement[]} rows */
const listed = (title, rows) => rows.length > 0 && section(title, list(...rows));

/** @param {DaysRow} game */
function daysRow({ table, name, others, standing, to_move, due }) {
  return row({
    id: `${table}`,
    look: to_move ? "row-of.mine" : "row-of",
    lead: others.length ? faces(others) : tile("🗓"),
    title: el("bdi.name", name),
    notes: [standing, due !== null && `⏱ ${when(due)}`],
    end: icon("next"),
    open: () => ask({ type: "resume", table }),
  });
}

/** @param {SetAside} game */
function setAsideRow({ table, opponents, trump, rules, position, at }) {
  const card = { role: "img", "aria-label": cardName(trump) };
  return row({
    id: `${table}`,
    lead: el("span.small-card", card, cardFace(trump, me().courts)),
    title: el("span.name", say("resume", { names: opponents.join(", ") })),
    notes: [position, `${rules} · ${when(at)}`],
    end: icon("play"),
    open: () => ask({ type: "resume", table }),
  });
}

/** A fan of cards over the game's name. @param {string} courts */
export function emblem(courts) {
  const cards = ["6D", "JC", "QH", "KS", "AH"].map((card) => cardFace(card, courts));
  return el("div.emblem", fan(cards, 14), el("p.wordmark", say("durak")));
}

/** @param {number} online @param {HTMLElement | false} quick */
function withPeople(online, quick) {
  return el(
    "section.hero.felt.column",
    emblem(me().courts),
    el("p.online", say("online", { n: number(online) })),
    quick,
    el(
      "div.ways",
      button(
        [icon("friends"), say("quick_teams")],
        () => ask({ type: "quick", teams: true }),
        "glass",
      ),
      button([icon("sort"), say("public_tables")], () => go("tables"), "glass"),
      button([icon("plus"), say("open_table")], () => go("open"), "glass"),
    ),
  );
}

const lessonRow = () =>
  row({
    id: "lesson",
    lead: tile("🎓"),
    title: say("lesson"),
    end: icon("next"),
    open: () => ask({ type: "lesson" }),
  });

/** @param {Ladder} ladder */
function withComputers({ progress, next, rungs }) {
  const opponent = row({
    id: "ladder",
    lead: opponentFace(rungs[next]),
    title: rungs[next].name,
    notes: [`${say("ladder")} · ${progress}`],
    end: icon("next"),
    open: () => go("ladder"),
  });
  return section(say("solo"), list(opponent), opponentButtons(rungs[next]));
}
