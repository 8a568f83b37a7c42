/** Opening a table. Its address may name the group in which it is to be, or be `open-days`. */

import { device, remember } from "../device.js";
import { button, el } from "../dom.js";
import { ask } from "../prepare.js";
import { say } from "../words.js";
import { redraw, view } from "./data.js";
import { formPanel } from "./form.js";
import { field, select } from "./parts.js";

/** @param {string} argument */
export function open(argument) {
  const overDays = argument === "days";
  const groupId = overDays ? "" : argument;
  let where = groupId || (overDays ? "private" : "public");
  /** @type {Record<string, string> | null} Null until a group's own have come. */
  let choices = groupId ? null : overDays ? { seats: "2", speed: "days" } : device.table;
  const submit = () => {
    const place = where === "public" || where === "private" ? where : Number(where);
    if (typeof place === "string" && !overDays) remember({ table: choices ?? {} });
    ask({ type: "open", where: place, choices: choices ?? {} });
  };
  return view({
    title: say("open_table"),
    isForm: true,
    queries: () => ({
      form: { name: "form", purpose: "table", choices: choices ?? {} },
      groups: { name: "groups" },
    }),
    draw({ form, groups }) {
      if (!choices) queueMicrotask(redraw);
      choices ??= groups.rows.find(({ id }) => `${id}` === where)?.choices ?? {};
      const places = [
        { value: "public", label: `🌍 ${say("public_lobby")}` },
        { value: "private", label: `🔑 ${say("private_lobby")}` },
        ...groups.rows.map(({ id, title }) => ({ value: `${id}`, label: `👥 ${title}` })),
      ];
      const picker = select(say("where"), places, where, (value) => {
        where = value;
        choices = groups.rows.find(({ id }) => `${id}` === value)?.choices ?? choices;
        if (overDays) choices = { ...choices, speed: "days" };
      });
      return [
        el("div.panel", overDays && el("p", say("about_over_days")), field(say("where"), picker)),
        formPanel(form, choices, (chosen) => {
          choices = chosen;
        }),
        el("div.submit", button(say("open_table"), submit, "gold")),
      ];
    },
  });
}
