/** A tournament's bracket: a column for each round, joined by lines. */

/** @import {Bracket, BracketMatch, Round} from "../protocol.js" */
import { avatar, button, el, icon, nameTag } from "../dom.js";
import { go } from "../navigation.js";
import { ask } from "../prepare.js";
import { sheet } from "../sheet.js";
import { say } from "../words.js";
import { list, pager, personRow } from "./parts.js";

/** @param {string} token The event's. @param {Bracket} bracket @param {(part: number) => void} turnTo */
export function bracketParts(token, { rounds, bronze, part, parts }, turnTo) {
  /** @param {Round} round */
  const column = ({ name, matches }) =>
    el(
      "section.stage-of",
      el("h2", name),
      el("ol", ...matches.map((match) => el("li", matchBox(token, name, match)))),
    );
  return [
    pager({ page: part, more: part < parts - 1 }, turnTo),
    el(
      "div.bracket",
      { role: "group", tabindex: 0, "aria-label": say("bracket") },
      ...rounds.map(column),
    ),
    bronze && el("div.bracket.bronze", column(bronze)),
  ];
}

/** @param {string} token @param {string} round @param {BracketMatch} match */
function matchBox(token, round, match) {
  const { sides, decided, dealt } = match;
  const lines = [0, 1].map((n) => {
    if (!sides[n]) return el("span.contender.open", decided ? "—" : "?");
    const { person, won, own } = sides[n];
    const state = {
      "data-won": won || null,
      "data-lost": (decided && !won) || null,
      "data-own": own || null,
    };
    return el("span.contender", state, avatar(person), nameTag(person), won && icon("check"));
  });
  if (!sides.length) return el("div.match", ...lines);
  const isLive = dealt && !decided;
  const eye =
    isLive && el("span.live.disc", { role: "img", "aria-label": say("under_way") }, icon("eye"));
  return button([...lines, eye], () => showMatch(token, round, match), "match");
}

/** @param {string} token @param {string} round @param {BracketMatch} match */
function showMatch(token, round, { number, sides, decided, dealt, forfeit }) {
  const watch = async () => {
    const { result } = await ask({ type: "match", token, number });
    if (result && decided) go(`game-${result}`);
    else if (result) ask({ type: "spectate", token: result });
  };
  const rows = sides.map(({ person, won }) => personRow(person, { end: won && "🏆" }));
  sheet(
    round,
    list(...rows),
    forfeit && el("p.hint.centred", say("forfeit")),
    dealt && button([icon("eye"), say(decided ? "replay" : "watch_game")], watch, "gold"),
  );
}
