/** A past game on the real table, with a scrubber, and the review's moments marked on it. */

/** @import {Replay, Review} from "../protocol.js" */
/** @import {Scene} from "../table/scene.js" */
import { button, el, icon, iconButton, nameTag, refill, svg } from "../dom.js";
import { back, go } from "../navigation.js";
import { ask } from "../prepare.js";
import { sheet } from "../sheet.js";
import { Table } from "../table/table.js";
import { say } from "../words.js";
import { watch } from "./data.js";
import { showDeal } from "./deal.js";
import { input, when } from "./parts.js";
import { frameAt, openHand, storyOf, whenLoaded } from "./shown.js";

const STEP_MS = 1100;

/** @param {HTMLElement} root @param {string} token @param {AbortSignal} closed */
export function fill(root, token, closed) {
  const queries = () => /** @type {const} */ ({ replay: { name: "replay", token } });
  whenLoaded(root, queries, closed, ({ replay }) => new Replayer(root, token, replay, closed));
}

class Replayer {
  #top = el("div.replay-top.strip");
  #scrubber = el("div.scrubber.strip");
  /** @type {Review} */
  #review = { note: null, under_way: false, moments: [], graph: [] };
  #step = 0;
  #playing = 0;
  #token;
  #replay;
  #table;

  /** @param {HTMLElement} root @param {string} token @param {Replay} replay @param {AbortSignal} closed */
  constructor(root, token, replay, closed) {
    this.#token = token;
    this.#replay = replay;
    root.dataset.screen = "table";
    root.append(this.#top);
    const guide = { controls: this.#scrubber, prompt: this.#prompt.bind(this) };
    this.#table = new Table(root, frameAt(replay, 0, false), ask, () => {}, guide);
    closed.addEventListener("abort", () => {
      clearInterval(this.#playing);
      this.#table.close();
    });
    const queries = () => /** @type {const} */ ({ review: { name: "review", token } });
    watch(queries, closed, (data) => {
      const [first] = this.#review.note ? [] : (data?.review.moments ?? []);
      this.#review = data?.review ?? this.#review;
      if (first && !this.#step) this.#goTo(first.step);
      this.#draw();
    });
  }

  /** @param {number} step */
  #goTo(step) {
    if (!this.#replay.steps[step]) return this.#pause();
    const isNext = step === this.#step + 1;
    this.#step = step;
    this.#table.receive(frameAt(this.#replay, step, isNext));
    return this.#draw();
  }

  /** @param {number} step */
  #jumpTo(step) {
    this.#pause();
    this.#goTo(step);
  }

  #pause() {
    clearInterval(this.#playing);
    this.#playing = 0;
    this.#draw();
  }

  /** It stops at each of the review's moments. */
  #play() {
    const advance = () => {
      this.#goTo(this.#step + 1);
      if (this.#moment()) this.#pause();
    };
    this.#playing = setInterval(advance, STEP_MS);
    if (this.#replay.steps[this.#step + 1]) advance();
    else this.#goTo(0);
  }

  #moment() {
    return this.#review.moments.find(({ step }) => step === this.#step);
  }

  #draw() {
    const { at, seat } = this.#replay;
    const { note, under_way } = this.#review;
    const review = () => ask({ type: "review", token: this.#token });
    refill(
      this.#top,
      iconButton("back", say("back"), back),
      el("h1.who", when(at)),
      seat !== null && !note && !under_way && iconButton("cap", say("review"), review),
      iconButton("eye", say("all_hands"), () => this.#showHands()),
      iconButton("lock", say("verify_deal"), () => showDeal(this.#token)),
    );
    refill(this.#table.controls.coach, ...(note || under_way ? this.#coachParts() : []));
    refill(this.#scrubber, ...this.#scrubberParts());
  }

  #coachParts() {
    const { note, moments, graph } = this.#review;
    const moment = this.#moment();
    /** @param {"played" | "better"} look */
    const line = (look) =>
      moment &&
      el(`span.${look}`, `${say(look)}: `, el("b", moment[look].move), ` (${moment[look].chance})`);
    const [, chance] = graph.filter(([step]) => step <= this.#step).pop() ?? graph[0] ?? [];
    const now =
      chance !== undefined && el("b", say("chances_now", { n: Math.round(100 * chance) }));
    const said = moment
      ? [line("played"), line("better"), el("i", moment.why)]
      : [note ?? say("reviewing"), now];
    const next = moments.find(({ step }) => step > this.#step) ?? moments[0];
    const isAnother = next && next !== moment;
    return [
      el("p.moment.who", ...said),
      moment?.puzzle &&
        button("🧩", () => go(`puzzle-${moment.puzzle}`), "round.gold", {
          "aria-label": say("retry_ending"),
          title: say("retry_ending"),
        }),
      isAnother && iconButton("next", say("next_moment"), () => this.#jumpTo(next.step)),
    ];
  }

  #scrubberParts() {
    const [step, last] = [this.#step, this.#replay.steps.length - 1];
    const position = say("move_of", { n: step, all: last });
    const range = {
      type: "range",
      min: 0,
      max: last,
      "aria-label": say("replay"),
      "aria-valuetext": position,
    };
    const marks = this.#review.moments.map((moment) => {
      const mark = el("i");
      mark.style.setProperty("--at", `${moment.step / (last || 1)}`);
      return mark;
    });
    /** @param {"back" | "next"} way @param {number} by */
    const stepper = (way, by) => {
      const label = say(by < 0 ? "previous_move" : "next_move");
      const jump = () => this.#jumpTo(this.#step + by);
      return button(icon(way), jump, "round", { "aria-label": label, "data-repeats": "" });
    };
    return [
      this.#playing
        ? iconButton("pause", say("pause"), () => this.#pause())
        : iconButton("play", say("run_replay"), () => this.#play()),
      stepper("back", -1),
      el(
        "div.track",
        this.#review.graph.length > 1 && chart(this.#review.graph, step, last),
        input(range, `${step}`, (to) => this.#jumpTo(Number(to))),
        ...marks,
      ),
      stepper("next", 1),
    ];
  }

  /** @param {Scene} scene */
  #prompt(scene) {
    const { steps, losers, people, rules } = this.#replay;
    const step = scene.frame.seq;
    if (step === steps.length - 1) {
      const names = losers?.map((seat) => people[seat - 1].name).join(", ");
      if (!losers?.length) return say(losers ? "draw" : "ending_stopped");
      return losers.length > 1
        ? say("fools", { names: `${names}` })
        : say("fool", { name: `${names}` });
    }
    return storyOf(steps[step], scene) ?? rules;
  }

  #showHands() {
    const { hands, trump } = this.#replay.steps[this.#step];
    const panels = this.#replay.people.map((person, n) => {
      const held = hands[n].length ? openHand(hands[n], trump) : el("p.hint", say("is_out"));
      return el("section.panel", el("h2", nameTag(person)), held);
    });
    this.#pause();
    sheet(say("all_hands"), ...panels);
  }
}

/** The viewer's chances, drawn along the scrubber. @param {Review["graph"]} graph @param {number} now @param {number} last */
function chart(graph, now, last) {
  const points = [[0, graph[0][1]], ...graph].map(([step, chance]) => `${step},${1 - chance}`);
  const end = graph[graph.length - 1][0];
  return svg(
    "svg",
    { viewBox: `0 0 ${last} 1`, preserveAspectRatio: "none", "aria-hidden": "true" },
    svg("polygon", { points: `0,1 ${points.join(" ")} ${end},1` }),
    svg("polyline", { points: points.join(" ") }),
    svg("line", { x1: now, x2: now, y1: 0, y2: 1 }),
  );
}
