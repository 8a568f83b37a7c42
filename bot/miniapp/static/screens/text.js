/** The pages that are only text: the rules, the terms and the privacy policy. */

import { el } from "../dom.js";
import { say } from "../words.js";
import { view } from "./data.js";

/** @param {string} argument */
export function open(argument) {
  const subject = argument === "terms" || argument === "privacy" ? argument : "rules";
  return view({
    title: say(subject === "rules" ? "how_to_play" : subject),
    queries: () => ({ text: { name: "text", subject } }),
    draw: ({ text }) => [
      el("article.panel", ...text.map(({ heading, text }) => el("p", el("b", heading), " ", text))),
    ],
  });
}
