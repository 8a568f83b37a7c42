/** The options of a table or an event. The server says which there are, and what they come to. */

/** @import {Form, Option} from "../protocol.js" */
/** @typedef {Record<string, string>} Choices In the order in which they were made. */
import { button, choice, el, icon, iconButton, switchButton } from "../dom.js";
import { say } from "../words.js";
import { redraw } from "./data.js";
import { field, select } from "./parts.js";

let showsAll = false;

/** @param {Form} form @param {Choices} choices @param {(choices: Choices) => void} keep */
export function formPanel({ options, presets }, choices, keep) {
  /** @param {Choices} changes */
  const choose = (changes) => {
    const others = Object.entries(choices).filter(([name]) => !(name in changes));
    keep({ ...Object.fromEntries(others), ...changes });
    redraw();
  };
  const [newest, newValue] = Object.entries(choices).pop() ?? [];
  const controls = options
    .filter((option) => option.usual || showsAll)
    .map((option) => {
      // The newest choice shows at once, before the server has answered.
      const isNew = option.name === newest && option.values.some(({ value }) => value === newValue);
      const chosen = (isNew && newValue) || option.chosen;
      return control({ ...option, chosen }, (value) => choose({ [option.name]: value }));
    });
  const unfold = () => {
    showsAll = true;
    redraw();
  };
  const folded = controls.length < options.length;
  return el(
    "div.panel.form",
    presets.length > 0 && presetChoice(presets, choose),
    ...controls,
    folded && button([icon("plus"), say("more_rules")], unfold, "plain"),
  );
}

/** @param {Form["presets"]} presets @param {(choices: Choices) => void} choose */
function presetChoice(presets, choose) {
  /** @type {[Choices, string][]} */
  const options = presets.map(({ choices, label }) => [choices, label]);
  const chosen = presets.find((preset) => preset.chosen)?.choices;
  return el("div.presets", choice(say("rules"), options, chosen, choose));
}

/** @param {Option} option @param {(value: string) => void} choose */
function control(option, choose) {
  const { label, values, chosen } = option;
  const at = values.findIndex(({ value }) => value === chosen);
  switch (option.control) {
    case "switch":
      return switchButton(label, at === 1, () => choose(values[1 - at].value));
    case "list":
      return field(label, select(label, values, chosen, choose));
    case "steps":
      return field(label, stepper(option, at, choose));
    case "buttons": {
      /** @type {[string, string][]} */
      const options = values.map(({ value, label }) => [value, label]);
      return field(label, choice(label, options, chosen, choose));
    }
  }
}

/** @param {Option} option @param {number} at @param {(value: string) => void} choose */
function stepper({ label, values }, at, choose) {
  /** @param {"minus" | "plus"} sign @param {number} to */
  const step = (sign, to) => {
    const name = say(sign === "minus" ? "less" : "more");
    const control = iconButton(sign, name, () => choose(values[to].value));
    control.toggleAttribute("disabled", !values[to]);
    control.toggleAttribute("data-repeats");
    return control;
  };
  const value = el("output", values[at]?.label);
  const group = { role: "group", "aria-label": label };
  return el("div.stepper.strip", group, step("minus", at - 1), value, step("plus", at + 1));
}
