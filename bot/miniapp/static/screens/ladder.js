/** The ladder of opponents. The next rung is chosen, and any other can be looked at. */

/** @import {Opponent} from "../protocol.js" */
import { avatar, button, el, icon } from "../dom.js";
import { go } from "../navigation.js";
import { ask } from "../prepare.js";
import { say } from "../words.js";
import { redraw, view } from "./data.js";

export function open() {
  /** A choice lasts until the player climbs. @type {{index: number, next: number} | null} */
  let chosen = null;
  return view({
    title: say("ladder"),
    queries: () => ({ ladder: { name: "ladder" } }),
    draw({ ladder: { progress, next, rungs } }) {
      const shown = chosen?.next === next ? chosen.index : next;
      const faces = rungs.map((rung, index) =>
        rungButton(rung, index === shown, () => {
          chosen = { index, next };
          redraw();
        }),
      );
      return [
        el("div.panel", el("p.hint.centred", progress), el("div.rungs", ...faces)),
        introduction(rungs[shown]),
        el("div.submit", opponentButtons(rungs[shown])),
      ];
    },
  });
}

/** @param {Opponent} rung */
export const opponentFace = ({ character }) =>
  avatar({ handle: "", name: "", badge: "", face: character, computer: true });

/** @param {Opponent} rung */
export function opponentButtons({ character, open }) {
  const deal = () => ask({ type: "ladder", character });
  return el(
    "div.row",
    button(say("free_game"), () => go("computer"), "plain"),
    button(say("deal"), deal, "gold", { disabled: open ? null : "" }),
  );
}

/** @param {Opponent} rung @param {boolean} isShown @param {() => void} choose */
function rungButton(rung, isShown, choose) {
  const mark =
    (rung.beaten || !rung.open) && el("span.disc.mark", icon(rung.open ? "check" : "lock"));
  const attributes = { "aria-label": rung.name, "aria-pressed": isShown };
  return button([opponentFace(rung), mark], choose, rung.open ? "rung" : "rung.locked", attributes);
}

/** @param {Opponent} rung */
function introduction(rung) {
  const { name, greeting, habit, variant, prospect } = rung;
  return el(
    "section.panel.opponent",
    { "aria-live": "polite" },
    el("div.strip", opponentFace(rung), el("div.who", el("h2", name), el("q", greeting))),
    el("p", habit),
    variant && el("p", variant),
    el("p.hint", prospect),
  );
}
