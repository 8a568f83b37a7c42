/** A game against computers, by any rules. */

import { device, remember } from "../device.js";
import { el } from "../dom.js";
import { say } from "../words.js";
import { view } from "./data.js";
import { formPanel } from "./form.js";
import { field } from "./parts.js";
import { dealButton, levelChoice } from "./play.js";

export const open = () =>
  view({
    title: say("solo"),
    isForm: true,
    queries: () => ({ form: { name: "form", purpose: "solo", choices: device.computer.choices } }),
    draw: ({ form }) => [
      el("div.panel", field(say("level"), levelChoice())),
      formPanel(form, device.computer.choices, (choices) =>
        remember({ computer: { ...device.computer, choices } }),
      ),
      el("div.submit", dealButton()),
    ],
  });
