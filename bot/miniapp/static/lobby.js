/** A table before its deal: who has sat down, the rules, and what the player can do about it. */

/** @import {Ask, Guest, LobbyFrame} from "./protocol.js" */
import { cardBack } from "./art/cards.js";
import { amount, avatar, badge, button, el, icon, toast } from "./dom.js";
import { LEVELS } from "./home.js";
import { share } from "./telegram.js";
import { say } from "./words.js";

/** @param {LobbyFrame} frame @param {Ask} ask */
export function lobby(frame, ask) {
  const { players, capacity, stake } = frame;
  const title = frame.rematch ? say("rematch") : (frame.group ?? say(`${frame.kind}_lobby`));
  return el(
    "div.page.lobby",
    { "data-id": `${frame.token} ${frame.terms}` },
    el(
      "header",
      el("h1", el("bdi", title)),
      el("p.hint", say("seats", { n: players.length, most: capacity })),
    ),
    el(
      "div.columns",
      oval(frame),
      el(
        "div.column",
        el("p.waiting", { role: "status" }, status(frame)),
        el(
          "section.panel",
          el(
            "h2",
            say("rules"),
            stake ? amount("credits", stake) : el("span.amount", say("no_stake")),
          ),
          el("p", frame.rules),
          frame.hash && el("p.hint.hash", say("hash"), " ", el("code", frame.hash)),
        ),
        ...actions(frame, ask),
      ),
    ),
  );
}

/** The seats round a small table, with the player's own at the bottom. @param {LobbyFrame} frame */
function oval({ players, capacity, me }) {
  const mine = players.findIndex((guest) => guest.me);
  const chairs = Array.from({ length: capacity }, (_, n) => {
    const chair = players[n] ? guestChair(players[n]) : emptyChair();
    const angle = (2 * Math.PI * (n - Math.max(mine, 0))) / capacity;
    chair.style.left = `${50 - 41 * Math.sin(angle)}%`;
    chair.style.top = `${47 + 36 * Math.cos(angle)}%`;
    return chair;
  });
  const deck = el("div.deck", ...[0, 1, 2].map(() => el("span", cardBack(me.theme))));
  return el("div.oval", el("div.felt", { "aria-hidden": true }, deck), el("ul", ...chairs));
}

/** @param {Guest} guest */
function guestChair(guest) {
  /** @param {"crown" | "check"} sign @param {string} key */
  const mark = (sign, key) =>
    el(`span.mark.${key}`, { role: "img", "aria-label": say(key) }, icon(sign));
  return el(
    "li.chair",
    avatar(guest),
    el("span.plate", el("bdi.name", guest.name), badge(guest.badge)),
    guest.host && mark("crown", "host"),
    guest.ready ? mark("check", "ready") : el("span.hint", say("not_ready")),
  );
}

const emptyChair = () => el("li.chair", { "aria-hidden": true }, el("span.vacant", icon("plus")));

/** @param {LobbyFrame} frame */
function status({ starting, can, awaited, long_wait, kind, players }) {
  if (starting) return say("starting");
  if (can.includes("ready")) return say("ready_question");
  if (awaited.length) return say("awaited", { names: awaited.join(", ") });
  if (long_wait) return say("long_wait");
  if (kind === "quick") return say("looking");
  if (players.length < 2) return say("waiting_for_players");
  if (can.includes("start")) return say("you_start");
  return say(players.every((guest) => guest.ready) ? "host_starts" : "waiting_for_ready");
}

/** @param {LobbyFrame} frame @param {Ask} ask */
function actions({ can, token, terms, link }, ask) {
  const levels = LEVELS.map((level) =>
    button(say(level), () => ask("computer", { level }), "plain"),
  );
  return [
    can.includes("join") && button(say("join"), () => ask("join", { token, terms }), "gold"),
    can.includes("ready") && button(say("ready"), () => ask("ready", { terms }), "gold"),
    can.includes("start") && button(say("start"), () => ask("start"), "gold"),
    can.includes("computer") &&
      el(
        "section.panel",
        { "aria-label": say("add_computer") },
        el("h2", icon("robot"), say("add_computer")),
        el("div.row", ...levels),
      ),
    el(
      "div.row",
      link && button(say("invite"), () => invite(link), "green"),
      can.includes("leave") && button(say("leave"), () => ask("leave"), "plain"),
      can.includes("home") && button(say("home"), () => ask("home"), "plain"),
    ),
  ];
}

/** @param {string} link */
async function invite(link) {
  if (share(link)) return;
  try {
    await navigator.clipboard.writeText(link);
    toast(say("link_copied"));
  } catch {
    toast(`${say("pass_link")} ${link}`);
  }
}
