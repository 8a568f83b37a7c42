/** The player's past games. */

/** @import {GameRow} from "../protocol.js" */
import { button, el } from "../dom.js";
import { go } from "../navigation.js";
import { say } from "../words.js";
import { view } from "./data.js";
import { blank, change, faces, list, pager, row, when } from "./parts.js";

/** @type {Record<string, string>} */
const LOOKS = { win: "b.gain", fool: "b.loss" };

export function open() {
  let page = 0;
  return view({
    title: say("history"),
    queries: () => ({ history: { name: "history", page } }),
    draw: ({ history }) => [
      history.rows.length
        ? list(...history.rows.map(gameRow))
        : blank(
            "📜",
            say("no_games"),
            button(say("tab_play"), () => go("play"), "gold"),
          ),
      pager(history, (to) => {
        page = to;
      }),
    ],
  });
}

/** @param {GameRow} game */
function gameRow({ token, at, variant, others, outcome, voided, credits, points }) {
  const key = voided ? "void" : (outcome ?? "stopped");
  return row({
    id: token,
    lead: faces(others),
    title: el("bdi.name", others.map(({ name }) => name).join(", ")),
    notes: [el("span", el(LOOKS[key] ?? "b", say(`outcome_${key}`)), ` · ${variant}`), when(at)],
    end: el("span.stack", change("credits", credits), change("rating", points)),
    open: () => go(`game-${token}`),
  });
}
