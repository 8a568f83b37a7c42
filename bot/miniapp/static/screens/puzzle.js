/** A puzzle on the real table, with the opponent's cards in sight. */

/** @import {Puzzle} from "../protocol.js" */
/** @import {Ask} from "../socket.js" */
/** @import {Scene} from "../table/scene.js" */
import { cue } from "../device.js";
import { button, el, iconButton, refill, switchButton } from "../dom.js";
import { back, goInstead } from "../navigation.js";
import { ask } from "../prepare.js";
import { prompt } from "../table/narration.js";
import { Table } from "../table/table.js";
import { say } from "../words.js";
import { watch } from "./data.js";
import { share } from "./parts.js";
import { frameAt, openHand, storyOf, whenLoaded } from "./shown.js";

/** Each move is left to be seen, so that a refutation can be followed. */
const STEP_MS = 900;

/** @param {HTMLElement} root @param {string} name @param {AbortSignal} closed */
export function fill(root, name, closed) {
  const queries = () => /** @type {const} */ ({ puzzle: { name: "puzzle", puzzle: name } });
  whenLoaded(root, queries, closed, ({ puzzle }) => {
    const solver = new Solver(root, puzzle, closed);
    watch(queries, closed, (data) => data && solver.receive(data.puzzle));
  });
}

class Solver {
  #top = el("div.replay-top.strip");
  #buttons = el("div.scrubber.solving.strip");
  #step;
  #timer = 0;
  #puzzle;
  #table;

  /** @param {HTMLElement} root @param {Puzzle} puzzle @param {AbortSignal} closed */
  constructor(root, puzzle, closed) {
    this.#puzzle = puzzle;
    this.#step = puzzle.steps.length - 1;
    root.dataset.screen = "table";
    root.append(this.#top);
    const guide = { controls: this.#buttons, prompt: this.#prompt.bind(this), plays: true };
    this.#table = new Table(root, this.#frame(false), this.#move, () => {}, guide);
    closed.addEventListener("abort", () => {
      clearTimeout(this.#timer);
      this.#table.close();
    });
    this.#draw();
  }

  /** @param {Puzzle} puzzle */
  receive(puzzle) {
    const before = this.#puzzle;
    this.#puzzle = puzzle;
    if (puzzle.version === before.version) return this.#draw();
    clearTimeout(this.#timer);
    if (before.state === "open" && puzzle.steps.length > this.#step + 1) return this.#advance();
    this.#step = puzzle.steps.length - 1;
    this.#table.receive(this.#frame(false));
    return this.#draw();
  }

  #advance() {
    this.#step += 1;
    this.#table.receive(this.#frame(true));
    this.#draw();
    if (!this.#isAtRest) this.#timer = setTimeout(() => this.#advance(), STEP_MS);
    else if (this.#puzzle.state === "solved") cue("won");
  }

  get #isAtRest() {
    return this.#step === this.#puzzle.steps.length - 1;
  }

  /** @param {boolean} animated */
  #frame(animated) {
    const frame = frameAt({ ...this.#puzzle, rules: "" }, this.#step, animated);
    const legal = this.#isAtRest ? this.#puzzle.legal : [];
    const attacks = frame.pairs.length ? "pass" : "lead";
    const duty = legal.length ? (frame.seat === frame.defender ? "defend" : attacks) : null;
    return /** @type {typeof frame} */ ({ ...frame, legal, duty });
  }

  /** The table's moves go to the puzzle. @type {Ask} */
  #move = (action) => {
    const { name, version } = this.#puzzle;
    if (action.type !== "move") return ask(action);
    return ask({ type: "puzzle_move", name, version, move: action.move });
  };

  /** @param {Scene} scene */
  #prompt(scene) {
    if (scene.frame.legal.length) return prompt(scene);
    const { steps } = this.#puzzle;
    if (scene.frame.seq === steps.length - 1) return say("game_over");
    return storyOf(steps[scene.frame.seq], scene) || "…";
  }

  #draw() {
    const { title, stars, steps, seat, state, verdict, note } = this.#puzzle;
    const { hands, trump } = steps[this.#step];
    refill(
      this.#top,
      iconButton("back", say("back"), back),
      el("h1.who", title),
      el("span.stars", { role: "img", "aria-label": stars }, stars),
    );
    const others = hands.flatMap((hand, n) => (n + 1 === seat ? [] : hand));
    const isWon = state === "solved" && this.#isAtRest;
    const said = isWon || state === "refuted" ? verdict : say("puzzle_aim");
    const parts = isWon ? this.#afterwards(note) : [openHand(others, trump)];
    refill(this.#table.controls.coach, el("div.puzzle.who", el("b", said), ...parts));
    refill(this.#buttons, ...this.#buttonsNow());
  }

  /** @param {string | null} note */
  #afterwards(note) {
    const { reminded } = this.#puzzle;
    const flip = () => ask({ type: "remind", on: !reminded });
    return [
      note && el("p", note),
      reminded !== null && switchButton(say("remind"), reminded, flip),
    ];
  }

  #buttonsNow() {
    const { name, state, legal, next, share: result, steps } = this.#puzzle;
    const { player } = this.#table;
    const another = button(say("another_puzzle"), () => goInstead(`puzzle-${next}`), "glass");
    if (state === "refuted")
      return [another, button(say("try_again"), () => ask({ type: "puzzle_again", name }), "gold")];
    if (!this.#isAtRest) return [];
    if (state === "solved")
      return [
        another,
        result && button(say("share"), () => share(result.link, result.text), "gold"),
      ];
    const done = say(steps[this.#step].taken ? "pass" : "done");
    return [
      legal.includes("take") && button(say("take"), () => player.move("take"), "red"),
      legal.includes("pass") && button(done, () => player.move("pass"), "green"),
    ];
  }
}
