/** The public tables, filtered by any of their options. */

/** @import {Labelled, Option} from "../protocol.js" */
import { button, el, icon } from "../dom.js";
import { go } from "../navigation.js";
import { closeSheet } from "../sheet.js";
import { say } from "../words.js";
import { redraw, view, viewInSheet } from "./data.js";
import { blank, field, list, pager, select } from "./parts.js";
import { tableRow } from "./rows.js";

const FORM = /** @type {const} */ ({ name: "form", purpose: "filter" });

export function open() {
  /** @type {Record<string, string>} */
  let choices = {};
  let page = 0;
  /** @param {string} name @param {string} value Empty for any. */
  const filter = (name, value) => {
    choices = Object.fromEntries(
      Object.entries({ ...choices, [name]: value }).filter(([, v]) => v),
    );
    page = 0;
    redraw();
  };
  /** @param {Option} option */
  const picker = (option) => {
    const { name, label } = option;
    const values = [{ value: "", label: say("any") }, ...valuesOf(option)];
    return field(
      label,
      select(label, values, choices[name] ?? "", (value) => filter(name, value)),
    );
  };
  /** @param {Option} option */
  const chip = (option) => {
    const chosen = valuesOf(option).find(({ value }) => value === choices[option.name]);
    const label = [`${option.label}: ${chosen?.label}`, icon("close")];
    return chosen && button(label, () => filter(option.name, ""), "plain.small");
  };
  const showFilters = () =>
    viewInSheet(say("filter"), {
      queries: () => ({ form: FORM }),
      draw: ({ form }) => [
        el("div.panel.filters", ...form.options.map(picker)),
        el("div.submit", button(say("close"), closeSheet, "gold")),
      ],
    });
  return view({
    title: say("public_tables"),
    queries: () => ({ tables: { name: "tables", choices, page }, form: FORM }),
    draw: ({ tables, form }) => [
      el(
        "div.chips",
        button([icon("sort"), say("filter")], showFilters, "plain.small"),
        ...form.options.map(chip),
      ),
      tables.rows.length
        ? list(...tables.rows.map(tableRow))
        : blank("🌍", say(Object.keys(choices).length ? "no_such_tables" : "no_tables")),
      pager(tables, (to) => {
        page = to;
      }),
      el(
        "div.submit",
        button([icon("plus"), say("open_table")], () => go("open"), "gold"),
      ),
    ],
  });
}

/** @param {Option} option @returns {Labelled[]} */
function valuesOf({ name, control, values }) {
  return values.map(({ value, label }, n) => {
    if (control === "switch") return { value, label: say(n ? "yes" : "no") };
    return { value, label: name === "stake" && n ? `≤ ${label}` : label };
  });
}
