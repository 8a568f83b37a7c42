/** A game against computers, by any rules. */

/** @import {Level} from "../protocol.js" */
import { device, remember } from "../device.js";
import { button, choice, el } from "../dom.js";
import { ask } from "../prepare.js";
import { say } from "../words.js";
import { redraw, view } from "./data.js";
import { formPanel } from "./form.js";
import { field } from "./parts.js";

/** @type {Level[]} */
export const LEVELS = ["easy", "normal", "hard"];

export const open = () =>
  view({
    title: say("free_game"),
    isForm: true,
    queries: () => ({ form: { name: "form", purpose: "solo", choices: device.computer.choices } }),
    draw: ({ form }) => [
      el("div.panel", field(say("level"), levelChoice())),
      formPanel(form, device.computer.choices, (choices) =>
        remember({ computer: { ...device.computer, choices } }),
      ),
      el(
        "div.submit",
        button(say("deal"), () => ask({ type: "solo", ...device.computer }), "gold"),
      ),
    ],
  });

function levelChoice() {
  /** @type {[Level, string][]} */
  const levels = LEVELS.map((level) => [level, say(level)]);
  return choice(say("level"), levels, device.computer.level, (level) => {
    remember({ computer: { ...device.computer, level } });
    redraw();
  });
}
