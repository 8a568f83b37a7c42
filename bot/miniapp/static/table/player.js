/** Turns what the player does with their cards into moves, and shows each before it is answered. */

/** @import {Ask} from "../socket.js" */
/** @import {Point} from "./geometry.js" */
/** @import {Happening, Position} from "./position.js" */
/** @import {Grip, Lay, Place} from "./scene.js" */
/** @import {Table} from "./table.js" */
import { cue, remember } from "../device.js";
import { toast } from "../dom.js";
import { say } from "../words.js";
import { distance } from "./geometry.js";
import { after, playedBy } from "./position.js";
import { ALL, fairMeanings, guesses, meanings, moveText, PLACES, withMates } from "./scene.js";

/** How long an accepted card stays on the table if no frame tells of it. */
const PATIENCE_MS = 2500;

export class Player {
  /** @type {Grip} */
  grip = { selected: [], dragged: [], aim: null, accused: null, cursor: null };
  /** @type {Set<Lay & {seat: number}>} Moves that are sent, but not yet in a frame. */
  #pending = new Set();
  #table;
  #ask;

  /** @param {Table} table @param {Ask} ask */
  constructor(table, ask) {
    this.#table = table;
    this.#ask = ask;
  }

  /** The position with the player's unconfirmed cards already laid. @param {Position} position */
  ahead(position) {
    return [...this.#pending].reduce((now, lay) => {
      const held = playedBy(lay).every((card) => now.hand.includes(card));
      const open =
        lay.kind !== "beat" || now.pairs.some((p) => p.attack === lay.target && !p.cover);
      return held && open ? after(now, lay, lay.seat) : now;
    }, position);
  }

  /** Drops the pending moves and selections that an event has outdated. @param {Happening | null} event @param {Position} position */
  notice(event, { hand, pairs }) {
    for (const lay of this.#pending) {
      if (playedBy(event).includes(playedBy(lay)[0])) this.#pending.delete(lay);
    }
    const { grip } = this;
    grip.selected = event?.kind === "closed" ? [] : grip.selected.filter((c) => hand.includes(c));
    grip.dragged = grip.dragged.filter((card) => hand.includes(card));
    if (!pairs.some((pair) => [pair.attack, pair.cover].includes(grip.accused)))
      grip.accused = null;
  }

  /** @param {Partial<Grip>} changes */
  hold(changes) {
    Object.assign(this.grip, changes);
    this.#table.draw();
  }

  release() {
    this.hold({ selected: [], dragged: [], aim: null, accused: null });
  }

  /** @param {string} card In the hand or on the table. */
  tap(card) {
    const { frame, position, options, accused } = this.#table.scene;
    const beat = options.find((lay) => lay.kind === "beat" && lay.target === card);
    if (position.hand.includes(card)) this.#tapOwn(card);
    else if (beat) this.#lay(beat);
    else if (!frame.challenges.includes(card)) this.tapFelt();
    else if (accused === card) this.challenge();
    else this.hold({ accused: card, selected: [] });
  }

  /** Lays the selected attack cards, or else puts them back. */
  tapFelt() {
    const { options, selected } = this.#table.scene;
    if (options[0]?.kind === "attack") this.#lay({ kind: "attack", cards: selected });
    else this.release();
  }

  /** @param {string} card */
  #tapOwn(card) {
    const { frame, position, selected } = this.#table.scene;
    const options = meanings(frame, position, card);
    const isSelected = selected.includes(card);
    // A slip of the finger must not cheat.
    const asksFirst = frame.me.two_taps || selected.length > 0 || this.#cheats(options[0]);
    if (!options.length) this.drop([card], null, null);
    else if (options.length > 1 && isSelected) this.release();
    else if (options.length > 1 || (asksFirst && !isSelected)) this.select(card);
    else
      this.#lay(
        options[0].kind === "attack" && isSelected
          ? { kind: "attack", cards: selected }
          : options[0],
      );
  }

  /** Raises a card, along with those already raised if they can go together. @param {string} card */
  select(card) {
    const { frame, position, selected } = this.#table.scene;
    const mates = withMates(frame, position, card);
    const kept = selected.filter((other) => other !== card && mates.includes(other));
    cue("lift");
    this.hold({ selected: [...kept, card], accused: null, cursor: card });
  }

  /** Raises every card that can go with this one. @param {string} card */
  gather(card) {
    const { frame, position } = this.#table.scene;
    const selected = withMates(frame, position, card);
    if (selected.length > 1) this.hold({ selected, accused: null });
    return selected.length > 1;
  }

  /** The drop place or the unbeaten card that `point` is over. @param {Point} point */
  aimAt(point) {
    const { frame, position, layout, places, mates } = this.#table.scene;
    if (mates.length && this.#table.controls.isOverOffer(point)) return ALL;
    if (frame.seat !== frame.defender || frame.taken) return null;
    const unbeaten = position.pairs.map(({ attack, cover }) => (cover ? null : attack));
    const near = [...unbeaten, ...places]
      .map((place, n) => ({ place, away: distance(point, layout.cells[n]) }))
      .filter(({ place, away }) => place && away < layout.cells[0].width * 1.05);
    return near.sort((a, b) => a.away - b.away)[0]?.place ?? null;
  }

  /**
   * Plays cards that were let go over the table.
   * @param {string[]} cards
   * @param {string | null} aim What they were put on.
   * @param {Point | null} towards Decides between several meanings, when there is no aim.
   */
  drop(cards, aim, towards) {
    const { frame, position, layout } = this.#table.scene;
    const [card] = cards;
    const place = PLACES.find((kind) => kind === aim);
    if (place) return this.#lay({ kind: place, card });
    if (aim === ALL) return this.#lay({ kind: "attack", cards: withMates(frame, position, card) });
    if (aim) return this.#lay({ kind: "beat", target: aim, card });
    if (frame.seat !== frame.defender) return this.#lay({ kind: "attack", cards });
    /** @param {Lay} lay */
    const away = (lay) => {
      if (lay.kind !== "beat") return Number.MAX_VALUE;
      const cell = layout.cells[position.pairs.findIndex(({ attack }) => attack === lay.target)];
      return distance(towards ?? cell, cell);
    };
    const options = meanings(frame, position, card).sort((a, b) => away(a) - away(b));
    const guess = position.pairs.length ? guesses(frame, position, card)[0] : undefined;
    return this.#lay(options[0] ?? guess ?? { kind: "attack", cards });
  }

  /** Uses the raised card, or else the only one that fits. @param {Place} kind */
  tapPlace(kind) {
    const { frame, position, selected } = this.#table.scene;
    const able = position.hand.filter((card) =>
      fairMeanings(frame, position, card).some((lay) => lay.kind === kind),
    );
    const card = selected[0] ?? (able.length === 1 ? able[0] : null);
    if (card) this.#lay({ kind, card });
    else toast(say("how_to_transfer"));
  }

  challenge() {
    this.move(`challenge ${this.grip.accused}`);
    this.release();
  }

  /** Moves a card within the hand. @param {string} card @param {number} index */
  arrange(card, index) {
    const cards = this.#table.scene.position.hand.filter((other) => other !== card);
    cards.splice(Math.max(0, index), 0, card);
    remember({ order: { table: this.#table.id, cards } });
    this.#table.draw();
  }

  /** @param {string} move */
  move(move) {
    return this.#ask({ type: "move", seq: this.#table.scene.frame.seq, move });
  }

  /** @param {Lay | undefined} lay */
  #cheats(lay) {
    return Boolean(lay && this.#table.scene.frame.cheats.includes(moveText(lay)));
  }

  /** A move that is not listed is sent too, for the server to say why not. @param {Lay} lay */
  async #lay(lay) {
    const { frame } = this.#table.scene;
    const pending = { ...lay, seat: frame.seat ?? 0 };
    const cards = playedBy(pending);
    const first = lay.kind === "attack" ? `attack ${cards[0]}` : moveText(lay);
    const cheats = this.#cheats(lay);
    if (frame.legal.includes(first)) {
      this.#pending.add(pending);
      cue("lay");
    }
    const answer = this.move(moveText(lay));
    this.release();
    const forget = () => this.#pending.delete(pending) && this.#table.draw();
    if ((await answer).ok) {
      if (cheats) toast(`😉 ${say("cheated")}`);
      setTimeout(forget, PATIENCE_MS);
    } else {
      forget();
      for (const card of cards) this.#table.board.sprites.get(card)?.shake();
    }
  }
}
