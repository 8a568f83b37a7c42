/** Everything on the table that is not a card or a seat: the prompt, the buttons and the counts. */

/** @import {TableFrame} from "../protocol.js" */
/** @import {Ask} from "../socket.js" */
/** @import {Point, Spot} from "./geometry.js" */
/** @import {Scene} from "./scene.js" */
/** @import {Table} from "./table.js" */
/**
 * @typedef {object} Guide What takes the place of the usual controls, in a replay or a puzzle.
 * @property {HTMLElement} controls
 * @property {(scene: Scene) => string} prompt
 * @property {boolean} [plays] Whether cards can be played.
 */
import { suitSign } from "../art/cards.js";
import { amount, button, el, icon, iconButton, refill, setAttributes, setText } from "../dom.js";
import { back, wayBack } from "../navigation.js";
import { cardLabel, duration, say, suitOf } from "../words.js";
import { CARD_RATIO } from "./geometry.js";
import { nameAt, prompt, talonLabel } from "./narration.js";
import { ALL, PLACES } from "./scene.js";

/** @param {HTMLElement} element @param {Point} point */
export function put(element, { x, y }) {
  element.style.transform = `translate(${x}px, ${y}px)`;
}

/** @param {HTMLElement} element @param {Spot} spot */
function fit(element, { x, y, width }) {
  put(element, { x: x - width / 2, y: y - (width * CARD_RATIO) / 2 });
  Object.assign(element.style, { width: `${width}px`, height: `${width * CARD_RATIO}px` });
}

export class Controls {
  #prompt = el("p.prompt", { role: "status" });
  #offer = el("div.offer");
  #undo = el("div.undo");
  #reserve = el("div.undo");
  #cancel = el("div.undo");
  #line = el("div.line.strip", this.#prompt, this.#reserve, this.#undo, this.#offer, this.#cancel);
  #action = el("div.action");
  #talon = el("div.talon", { role: "img" });
  #discard = el("div.discard");
  #banner = el("div.banner", { role: "alert" });
  #drawnPiles = "";
  coach = el("div.coach.strip", { role: "status" });
  #hint;
  #places;
  #react;
  #table;
  #ask;
  #guide;

  /** @param {Table} table @param {Ask} ask @param {HTMLElement | undefined} ownSeat @param {Guide} [guide] */
  constructor(table, ask, ownSeat, guide) {
    this.#guide = guide;
    this.#table = table;
    this.#ask = ask;
    this.#places = PLACES.map((kind) => {
      const receiver = el("bdi.name");
      const label = [
        icon(kind === "show" ? "eye" : kind),
        say(kind === "show" ? "show" : "transfer"),
        receiver,
      ];
      const element = button(label, () => table.player.tapPlace(kind), `drop.${kind}`);
      return { kind, element, receiver };
    });
    this.#react = iconButton("smile", say("talk"), () => table.open("talk"));
    this.#hint = iconButton("cap", say("hint"), () => ask({ type: "hint" }));
    const tools = el(
      "div.tools",
      this.#hint,
      this.#react,
      iconButton("menu", say("menu"), () => table.open("menu")),
    );
    const places = this.#places.map(({ element }) => element);
    this.onFelt = [this.#banner, this.#talon, this.#discard, ...places, this.#line];
    const parts = guide ? [guide.controls] : [el("div.own", ownSeat), this.#action, tools];
    this.bar = el("div.bar.strip", ...parts);
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { frame, layout, aim } = scene;
    put(this.#line, { x: 0, y: layout.promptY });
    setText(this.#prompt, (this.#guide?.prompt ?? prompt)(scene));
    // A narrow bar has room for only one of these, and computers read no reactions.
    this.#hint.hidden = !frame.hints;
    this.#react.hidden = !frame.talk;
    if (!this.#guide) this.#drawCoach(frame);
    this.#offer.classList.toggle("aimed", aim === ALL);
    this.#drawPlaces(scene);
    this.#drawPiles(scene);
    this.#drawLineButtons(scene);
    refill(this.#action, this.#actionButton(frame));
    refill(this.#banner, ...this.#interruption(frame));
  }

  /** @param {Point} point */
  isOverOffer({ x, y }) {
    const { offsetLeft, offsetWidth, offsetHeight } = this.#offer;
    const level = Math.abs(y - this.#table.scene.layout.promptY) < offsetHeight * 0.8;
    return level && x > offsetLeft && x < offsetLeft + offsetWidth;
  }

  /** The buttons beside the prompt, where there is room for two at a time. @param {Scene} scene */
  #drawLineButtons(scene) {
    const { frame, selected, accused } = scene;
    const raised = selected.length > 0 || accused !== null;
    const offer = this.#offerButton(scene);
    const putBack = () => this.#table.player.release();
    refill(this.#offer, offer);
    refill(this.#cancel, raised && iconButton("close", say("cancel"), putBack));
    refill(this.#undo, !raised && this.#undoButton(frame));
    refill(this.#reserve, !raised && !offer && this.#reserveButton(frame));
  }

  /** @param {TableFrame} frame */
  #drawCoach({ advice, lesson, over }) {
    const said = advice ? [advice.text, " ", el("b", advice.move)] : [say("watch")];
    const speaks = advice || (lesson && !over);
    refill(this.coach, speaks && icon("cap"), speaks && el("p", ...said));
  }

  /** @param {Scene} scene */
  #drawPlaces({ frame, position, layout, places, targets, aim }) {
    for (const { kind, element, receiver } of this.#places) {
      element.hidden = !places.includes(kind);
      element.classList.toggle("target", targets.includes(kind));
      element.classList.toggle("aimed", aim === kind);
      if (element.hidden) continue;
      const cell = layout.cells[position.pairs.length + places.indexOf(kind)];
      fit(element, cell);
      element.style.fontSize = `${Math.max(8, cell.width / 6.2)}px`;
      setText(receiver, frame.next_defender ? `→ ${nameAt(frame, frame.next_defender)}` : "");
    }
  }

  /** @param {Scene} scene */
  #drawPiles({ frame, position, stage }) {
    const { talon, discarded } = position;
    const piles = JSON.stringify([
      talon,
      discarded,
      frame.discards,
      frame.me.language,
      stage.talon,
      stage.discard,
    ]);
    if (piles === this.#drawnPiles) return;
    this.#drawnPiles = piles;
    const suit = suitOf(frame.trump);
    setAttributes(this.#talon, { "aria-label": talonLabel(frame.trump, talon) });
    this.#talon.classList.toggle("empty", !talon);
    const sign = el("span.trumps.disc", { "data-suit": suit }, suitSign(suit));
    refill(this.#talon, sign, talon > 0 && el("span.tally.glass", icon("cards"), `${talon}`));
    const label = { "aria-label": `${say("discards")}: ${discarded}` };
    const look = () => this.#table.open("discards");
    const tally = frame.discards
      ? button([icon("eye"), `${discarded}`], look, "tally.glass", label)
      : el("span.tally.glass", { role: "img", ...label }, `${discarded}`);
    refill(this.#discard, discarded > 0 && tally);
    fit(this.#talon, stage.talon);
    fit(this.#discard, stage.discard);
  }

  /** @param {Scene} scene */
  #offerButton({ frame, accused, mates }) {
    const { player } = this.#table;
    if (accused) {
      const label = say("challenge", { card: cardLabel(accused, frame.me.courts) });
      return button(`🔍 ${label}`, () => player.challenge(), "red.small");
    }
    const playAll = () => player.drop(this.#table.scene.mates, null, null);
    return mates.length > 0 && button(say("play_all", { n: mates.length }), playAll, "green.small");
  }

  /** @param {TableFrame} frame */
  #undoButton({ perks }) {
    const undo = perks.find(({ perk }) => perk === "undo");
    if (!undo) return null;
    const label = [
      icon("undo"),
      el("span.unseen", say("undo")),
      undo.price > 0 && amount("coins", undo.price),
    ];
    return button(label, () => this.#table.usePerk("undo"), "glass", { title: say("undo") });
  }

  /** @param {TableFrame} frame */
  #reserveButton({ reserve }) {
    if (!reserve) return null;
    const time = duration(reserve);
    const label = say("reserve", { time });
    // The button outlives the frame that drew it, so the number is read at the tap.
    const take = () => this.#ask({ type: "reserve", seq: this.#table.scene.frame.seq });
    return button(el("span", `⏳+${time}`), take, "glass", { "aria-label": label, title: label });
  }

  /** @param {TableFrame} frame */
  #actionButton({ legal, taken, present, seat, over, seats, teams }) {
    const { player } = this.#table;
    if (!seat) return button(say(wayBack()), back, "glass");
    if (legal.includes("take")) return button(say("take"), () => player.move("take"), "red");
    if (legal.includes("pass"))
      return button(say(taken ? "pass" : "done"), () => player.move("pass"), "green");
    const { name, place } = seats[seat - 1];
    return (
      present &&
      el("p", place && !over ? say(teams ? "team_plays_on" : "out") : el("bdi.name", name))
    );
  }

  /** @param {TableFrame} frame */
  #interruption({ vote, present, paused, seats, over, seat }) {
    /** @param {boolean} agrees */
    const answer = (agrees) => () => this.#ask({ type: "vote", agrees });
    const away = seats.filter((other) => other.away).map(({ name }) => name);
    if (over) return [];
    if (seat && !present) {
      const here = button(`👋 ${say("here")}`, () => this.#ask({ type: "here" }), "gold.small");
      return [paused !== null && el("p", say("still_here")), here];
    }
    if (paused !== null) {
      const time = say("minutes", { n: Math.ceil(paused / 60) });
      const wait = `${say("unless_back")} ⏳\u00a0${time}`;
      return [el("p", say("not_back", { names: away.join(", ") })), el("p", wait)];
    }
    if (!vote) return [];
    const agree = button(say("agree"), answer(true), "red.small", {
      "aria-pressed": vote === "agreed",
    });
    const refuse = button(say("play_on"), answer(false), "green.small");
    return [el("p", say("stop_question")), el("div.row", agree, refuse)];
  }
}
