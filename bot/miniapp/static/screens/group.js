/** One of the player's groups: its tables and events, and what its admins may set. */

/** @import {AdminSettings, GroupDetails, OnGroup} from "../protocol.js" */
import { button, el, icon, switchButton } from "../dom.js";
import { go } from "../navigation.js";
import { ask } from "../prepare.js";
import { closeSheet } from "../sheet.js";
import { say } from "../words.js";
import { redraw, view, viewInSheet } from "./data.js";
import { formPanel } from "./form.js";
import {
  blank,
  field,
  input,
  linkRow,
  list,
  personRow,
  row,
  section,
  select,
  tile,
} from "./parts.js";
import { dailyRow, eventRow, tableRow } from "./rows.js";

const DAY_SECONDS = 86_400;

/** @param {string} argument */
export function open(argument) {
  const id = Number(argument) || 0;
  return view({
    title: say("this_group"),
    queries: () => ({ group: { name: "group", group: id }, daily: { name: "daily" } }),
    draw({ group, daily }) {
      const { title, tables, events, solvers, subscribed, settings } = group;
      const bell = () => change(id, { name: "subscribed", on: !subscribed });
      const start = button([icon("plus"), say("open_table")], () => go(`open-${id}`), "gold");
      return [
        el("section.hero.felt.column.poster", el("h2.wordmark", el("bdi", title)), start),
        tables.length ? list(...tables.map(tableRow)) : blank("🃏", say("no_tables")),
        events.length > 0 && section(say("next_events"), list(...events.map(eventRow))),
        list(
          dailyRow(daily),
          ...solvers.map(({ person, tries }) => personRow(person, { notes: [`✅ ${tries}`] })),
        ),
        list(linkRow("🎯", say("championship"), `boards-${id}`)),
        el("div.panel", switchButton(say("subscribe"), subscribed, bell)),
        settings && section(say("group_settings"), ...adminParts(group, settings)),
      ];
    },
  });
}

/** @param {number} group @param {OnGroup["change"]} change */
const change = (group, change) => ask({ type: "group", group, change });

/** @param {GroupDetails} group @param {AdminSettings} settings */
function adminParts(group, { language, languages, admins_open, pictures, daily }) {
  const { id } = group;
  /** @param {string} sign @param {string} title @param {() => void} open @param {string} [note] */
  const opener = (sign, title, open, note) =>
    row({ id: title, lead: tile(sign), title, notes: [note], end: icon("next"), open });
  /** @param {"admins_open" | "pictures" | "daily"} name @param {boolean} on */
  const toggle = (name, on) =>
    switchButton(say(`group_${name}`), on, () => change(id, { name, on: !on }));
  const languagePicker = select(say("language"), languages, language, (code) =>
    change(id, { name: "language", code }),
  );
  return [
    list(
      linkRow("📣", say("announce"), `announce-${id}`),
      opener("📜", say("default_rules"), () => editRules(group), group.rules),
      opener("🗓", say("championship_dates"), () => editDates(id)),
    ),
    el(
      "div.panel",
      field(say("language"), languagePicker),
      toggle("admins_open", admins_open),
      toggle("pictures", pictures),
      toggle("daily", daily),
    ),
  ];
}

/** @param {GroupDetails} group */
function editRules({ id, choices }) {
  /** @param {Record<string, string>} chosen */
  const save = async (chosen) =>
    (await change(id, { name: "rules", choices: chosen })).ok && closeSheet();
  viewInSheet(say("default_rules"), {
    queries: () => ({ form: { name: "form", purpose: "table", choices } }),
    draw: ({ form }) => [
      formPanel(form, choices, (chosen) => {
        choices = chosen;
      }),
      button(say("as_last_game"), () => save({}), "plain"),
      el(
        "div.submit",
        button(say("save"), () => save(choices), "gold"),
      ),
    ],
  });
}

/** With both days left empty, championships go by calendar month. @param {number} group */
function editDates(group) {
  const typed = ["", ""];
  /** @returns {[number, number] | null} */
  const days = () => {
    const [first, last] = typed.map((text) => Date.parse(text) / 1000);
    return first > 0 && last > 0 ? [first, last] : null;
  };
  /** @param {number} at */
  const written = (at) => new Date(at * 1000).toISOString().slice(0, 10);
  viewInSheet(say("championship_dates"), {
    queries: () => ({ dates: { name: "dates", group, days: days() } }),
    draw({ dates: { running, earliest, latest, losses, dropping } }) {
      const pickers = [say("first_day"), say("last_day")].map((label, n) => {
        const [min, max] = [earliest, latest + n * 365 * DAY_SECONDS].map(written);
        const picker = input({ type: "date", min, max, "aria-label": label }, typed[n], (text) => {
          typed[n] = text;
          redraw();
        });
        return field(label, picker);
      });
      const save = async () =>
        (await change(group, { name: "dates", days: days(), dropping })).ok && closeSheet();
      return [
        el("div.panel", el("p", running), ...pickers, el("p.hint", say("days_in_utc"))),
        ...losses.map((loss) => el("p.loss", `⚠️ ${loss}`)),
        button(say(days() ? "set_dates" : "by_month"), save, losses.length ? "red" : "gold"),
      ];
    },
  });
}
