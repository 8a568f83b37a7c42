/** Announcing a tournament or a game night. Its address may name the group. */

/** @import {EventKind} from "../protocol.js" */
import { button, choice, el, switchButton, toast } from "../dom.js";
import { goInstead } from "../navigation.js";
import { ask } from "../prepare.js";
import { say } from "../words.js";
import { redraw, view } from "./data.js";
import { formPanel } from "./form.js";
import { blank, field, input, select } from "./parts.js";

const HOUR_MS = 3_600_000;
const MOST_DAYS = 30;
const EVERYONE = "0";

/** As a date picker writes it. @param {number} ms */
const onTheDevicesClock = (ms) =>
  new Date(ms - new Date(ms).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

/** @param {string} groupId */
export function open(groupId) {
  /** @type {EventKind} */
  let kind = "tournament";
  /** @type {Record<string, string>} */
  let choices = {};
  let where = groupId;
  let repeats = 0;
  let start = onTheDevicesClock(Math.ceil(Date.now() / HOUR_MS + 0.5) * HOUR_MS);
  const submit = async () => {
    const starts_at = new Date(start).getTime() / 1000;
    if (!(starts_at > 0)) return toast(say("choose_start"));
    const group = Number(where) || null;
    const { result } = await ask({ type: "announce", kind, group, starts_at, repeats, choices });
    if (result) goInstead(`event-${result}`);
  };
  const startPicker = () => {
    const [min, max] = [0, MOST_DAYS].map((n) => onTheDevicesClock(Date.now() + n * 24 * HOUR_MS));
    const attributes = { type: "datetime-local", min, max, "aria-label": say("starts") };
    return input(attributes, start, (value) => {
      start = value;
    });
  };
  return view({
    title: say("announce"),
    queries: () => ({ hosts: { name: "hosts" }, form: { name: "form", purpose: kind, choices } }),
    draw({ hosts, form }) {
      const places = hosts.groups.map(({ id, title }) => ({ value: `${id}`, label: title }));
      if (hosts.everyone && kind === "tournament")
        places.push({ value: EVERYONE, label: say("everyone") });
      if (!places.length) return [blank("🏆", say("no_events"))];
      if (!places.some(({ value }) => value === where)) where = places[0].value;
      /** @type {[EventKind, string][]} */
      const kinds = [
        ["tournament", `🏆 ${say("tournament")}`],
        ["night", `🌙 ${say("night")}`],
      ];
      /** @param {EventKind} chosen */
      const chooseKind = (chosen) => {
        const usual = hosts.groups.find(({ id }) => `${id}` === where)?.choices;
        [kind, choices] = [chosen, chosen === "night" ? { ...usual, teams: "off" } : {}];
        redraw();
      };
      const placePicker = select(say("where"), places, where, (value) => {
        where = value;
      });
      if (where !== EVERYONE && repeats === 1) repeats = 0;
      /** @param {number} days @param {string} label */
      const tick = (days, label) =>
        switchButton(label, repeats === days, () => {
          repeats = repeats === days ? 0 : days;
          redraw();
        });
      return [
        el(
          "div.panel",
          hosts.groups.length > 0 && choice(say("events"), kinds, kind, chooseKind),
          field(say("where"), placePicker),
          field(say("starts"), startPicker()),
          where === EVERYONE && tick(1, say("every_day")),
          tick(7, say("every_week")),
        ),
        formPanel(form, choices, (chosen) => {
          choices = chosen;
        }),
        el("div.submit", button(say("announce"), submit, "gold")),
      ];
    },
  });
}
