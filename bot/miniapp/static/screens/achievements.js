/** Every achievement, with what it takes and how far the player has come. */

/** @import {Progress} from "../protocol.js" */
import { amount, el, icon } from "../dom.js";
import { say } from "../words.js";
import { view } from "./data.js";
import { list, meter, row, section, tile } from "./parts.js";
import { achievementSign } from "./record.js";

export const open = () =>
  view({
    title: say("achievements"),
    queries: () => ({ profile: { name: "profile" } }),
    draw({ profile: { achievements } }) {
      const [earned, ahead] = [true, false].map((wanted) =>
        achievements.filter((each) => each.earned === wanted).map(achievementRow),
      );
      const count = say("achievements_count", { n: earned.length, all: achievements.length });
      return [
        earned.length > 0 && section(count, list(...earned)),
        ahead.length > 0 && section(say("still_to_earn"), list(...ahead)),
      ];
    },
  });

/** @param {Progress} progress */
export function achievementRow({ name, title, task, earned, done, goal, coins }) {
  const count = `${done}/${goal}`;
  return row({
    id: name,
    look: earned ? "row-of.earned" : "row-of.ahead",
    lead: tile(achievementSign(name)),
    title,
    notes: [task, !earned && goal > 1 && el("span.strip", meter(done / goal, count), count)],
    end: earned ? el("span.gain", icon("check")) : amount("coins", coins),
  });
}
