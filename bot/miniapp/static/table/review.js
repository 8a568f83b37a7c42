/** The coach's review of a game that has ended. */

/** @import {Choice, Me, Moment, TableFrame} from "../protocol.js" */
import { cardFace, suitSign } from "../art/cards.js";
import { el } from "../dom.js";
import { cardName, say, suitOf } from "../words.js";
import { talonLabel } from "./narration.js";
import { inOrder } from "./position.js";

/** @param {TableFrame} frame */
export function reviewParts({ review, me }) {
  if (!review) return [el("p.hint", { role: "status" }, say("reviewing"))];
  const moments = review.moments.map((moment) => momentPanel(moment, me));
  return [el("p.hint", { role: "status" }, review.note), ...moments];
}

/** @param {Moment} moment @param {Me} me */
function momentPanel({ title, trump, talon, pairs, hand, played, better }, me) {
  /** @param {string} card */
  const face = (card) =>
    el("span.small-card", { role: "img", "aria-label": cardName(card) }, cardFace(card, me.courts));
  const suit = suitOf(trump);
  const label = talonLabel(trump, talon);
  const laid = pairs.map(({ attack, cover }) =>
    el("span.pair", face(attack), cover && face(cover)),
  );
  return el(
    "section.panel.moment",
    el(
      "h2",
      title,
      el(
        "span.trump-suit.chip.strip",
        { "data-suit": suit, role: "img", "aria-label": label },
        suitSign(suit),
        `${talon}`,
      ),
    ),
    el(
      "div.position.felt",
      laid.length > 0 && el("div.laid", { role: "group", "aria-label": say("table") }, ...laid),
      el(
        "div.held",
        { role: "group", "aria-label": say("my_hand") },
        ...inOrder(hand, trump, me, []).map(face),
      ),
    ),
    choiceLine("played", say("you_played"), played),
    choiceLine("better", say("better"), better),
  );
}

/** @param {"played" | "better"} look @param {string} heading @param {Choice} choice */
const choiceLine = (look, heading, { move, chance }) =>
  el(`p.strip.${look}`, el("span", el("span.hint", heading), move), el("b", chance));
