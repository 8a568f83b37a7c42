/** The game in words: what the player must do, and what has just happened. */

/** @import {TableFrame} from "../protocol.js" */
/** @import {Happening} from "./position.js" */
/** @import {Scene} from "./scene.js" */
import { cardLabel, cardName, say, suitOf } from "../words.js";

/** @param {TableFrame} frame @param {number} seat */
export const nameAt = (frame, seat) => frame.seats[seat - 1].name;

/** @param {string} trump */
const trumpsLabel = (trump) => say("trumps", { suit: say(`suit_${suitOf(trump)}`) });

/** For screen readers. @param {string} trump @param {number} talon */
export function talonLabel(trump, talon) {
  const left = talon ? say("talon", { n: talon, card: cardName(trump) }) : say("no_talon");
  return `${trumpsLabel(trump)}. ${left}`;
}

/** @param {Scene} scene */
export function prompt({ frame, selected, options, places }) {
  if (frame.over) return say("game_over");
  if (selected.length && options.length) {
    const card = selected.map((one) => cardLabel(one, frame.me.courts)).join(" ");
    return say(options.length > 1 ? "which_move" : "tap_again", { card });
  }
  if (!frame.taken) return task(frame, places);
  const name = nameAt(frame, frame.defender);
  const taking = frame.seat === frame.defender ? say("you_taking") : say("taking", { name });
  return `${taking} ${task(frame, places)}`;
}

/** @param {TableFrame} frame @param {Scene["places"]} places */
export function task(frame, places) {
  const button = frame.taken ? "pass" : "done";
  switch (frame.duty) {
    case "lead":
      return say("lead");
    case "defend":
      return say(places.length ? "defend_or_transfer" : "defend");
    case "pass":
      return say(
        frame.legal.some((m) => m.startsWith("attack")) ? `add_or_${button}` : `tap_${button}`,
      );
    case "skip":
      if (frame.days) return say("for_you");
      return say(frame.cheating ? "last_look" : "nothing_to_add");
  }
  if (!frame.awaited) return say("waiting_for_cards");
  const key = frame.pairs.length ? "waiting_for_defence" : "waiting_for_lead";
  return say(key, { name: nameAt(frame, frame.awaited) });
}

/** @param {Happening} event @param {Scene} scene As it is after the event. @param {(card: string) => string} word How to put a card. */
export function story(event, { frame, position }, word) {
  if (event.kind === "deal") return trumpsLabel(frame.trump);
  if (event.kind === "drawn" || event.kind === "withdrawn") return "";
  const name = nameAt(frame, event.seat);
  const cards = "cards" in event ? event.cards.map(word).join(", ") : "";
  const card = "card" in event ? word(event.card) : "";
  /** @param {string} key @param {Record<string, string>} [values] */
  const tell = (key, values) =>
    say(event.seat === frame.seat ? `you_${key}` : key, { name, cards, card, ...values });
  switch (event.kind) {
    case "attack":
      return tell(event.cards.length === position.pairs.length ? "led" : "threw_in");
    case "beat":
      return tell("covered", { target: word(event.target) });
    case "transfer":
      return tell("transferred");
    case "show":
      return tell("showed");
    case "take":
      return tell("taking");
    case "undone":
      return tell("undid");
    case "closed":
      return tell(event.taken ? "took" : "beat_off");
    case "accused":
      return say("accused", { name, card });
    case "caught": {
      const returned = event.returned.map(([, one]) => word(one)).join(", ");
      return say("caught", { name, card, cheat: nameAt(frame, event.cheat), cards: returned });
    }
  }
}
