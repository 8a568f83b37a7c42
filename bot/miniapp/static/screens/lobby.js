/** A table before its deal: who has sat down, the rules, and what the player can do about it. */

/** @import {Frame, Guest, LobbyFrame} from "../protocol.js" */
import { cardBack } from "../art/cards.js";
import {
  amount,
  avatar,
  badge,
  button,
  el,
  icon,
  iconButton,
  nameTag,
  refill,
  SIDES,
  sideName,
  sideSign,
} from "../dom.js";
import { back } from "../navigation.js";
import { ask } from "../prepare.js";
import { openCard } from "../sheet.js";
import { say } from "../words.js";
import { LEVELS } from "./computer.js";
import { checkDeal, editRules, inviteFriends, manage } from "./hosting.js";
import { fan } from "./parts.js";

/** @param {HTMLElement} root @param {LobbyFrame} first */
export function showLobby(root, first) {
  /** @param {Frame} frame */
  const receive = (frame) => frame.type === "lobby" && refill(root, lobby(frame));
  receive(first);
  return { receive, close() {} };
}

/** @param {LobbyFrame} frame */
function lobby(frame) {
  const { players, capacity, stake } = frame;
  const title = frame.rematch ? say("rematch") : (frame.group ?? say(`${frame.kind}_lobby`));
  const check = iconButton("lock", say("verify_deal"), () => checkDeal(frame));
  return el(
    "div.page.lobby",
    el(
      "header.heading.strip",
      iconButton("back", say("back"), back),
      el(
        "div.who",
        el("h1", el("bdi", title)),
        el("p.hint", say("seats", { n: players.length, most: capacity })),
      ),
      check,
    ),
    el(
      "div.columns",
      frame.teams ? sides(frame) : oval(frame),
      el(
        "div.column",
        // A tap that was meant for other terms is ignored.
        { "data-id": `${frame.token} ${frame.terms}` },
        el("p.waiting", { role: "status" }, status(frame)),
        mainAction(frame),
        el(
          "section.panel",
          el(
            "h2",
            say("rules"),
            stake ? amount("credits", stake) : el("span.amount", say("no_stake")),
          ),
          el("p", frame.rules),
          frame.can.includes("preset") &&
            button(say("other_rules"), () => editRules(frame), "plain"),
        ),
        ...actions(frame),
      ),
    ),
  );
}

/** The seats round a small table, with the player's own at the bottom. @param {LobbyFrame} frame */
function oval(frame) {
  const { players, capacity, me } = frame;
  const mine = players.findIndex((guest) => guest.me);
  const chairs = Array.from({ length: capacity }, (_, n) => {
    const chair = players[n] ? guestChair(players[n]) : emptyChair(frame);
    const angle = (2 * Math.PI * (n - Math.max(mine, 0))) / capacity;
    chair.style.left = `${50 - 41 * Math.sin(angle)}%`;
    chair.style.top = `${47 + 36 * Math.cos(angle)}%`;
    return chair;
  });
  const backs = [0, 1, 2].map(() => cardBack(me.theme));
  return el("div.oval", el("div.felt", fan(backs, 11)), el("ul", ...chairs));
}

/** The two teams, face to face. @param {LobbyFrame} frame */
function sides(frame) {
  const { players, capacity, can } = frame;
  const teams = SIDES.map((side) => players.filter((guest) => guest.side === side));
  const size = Math.min(capacity / 2, Math.max(2, Math.ceil(players.length / 2)));
  const halves = SIDES.map((side, n) => {
    const vacant = Array.from({ length: size - teams[n].length }, () => emptyChair(frame));
    const sit = button(say("sit_here"), () => ask({ type: "side", side }), "glass.small");
    const own = teams[n].some((guest) => guest.me);
    return el(
      "section.side.column",
      { "data-side": side, "aria-label": sideName(side) },
      el("h2", sideSign(side), sideName(side)),
      el("ul", ...teams[n].map(guestChair), ...vacant),
      own ? el("p.yours", say("your_team")) : can.includes("side") && sit,
    );
  });
  const shuffle = [icon("shuffle"), say("shuffle")];
  return el(
    "div.sides.felt",
    ...halves,
    can.includes("shuffle") && button(shuffle, () => ask({ type: "shuffle" }), "glass.small"),
  );
}

/** @param {Guest} guest */
function guestChair(guest) {
  /** @param {"crown" | "check"} sign @param {string} key */
  const mark = (sign, key) =>
    el(`span.mark.disc.${key}`, { role: "img", "aria-label": say(key) }, icon(sign));
  const strength = guest.strength && el("span.badge", guest.strength);
  return el(
    guest.ready ? "li.chair" : "li.chair.unready",
    { "data-id": guest.id },
    button(
      [avatar(guest), el("span.plate", nameTag(guest), badge(guest.badge), strength)],
      () => openCard(guest),
      "guest",
    ),
    guest.host && mark("crown", "host"),
    guest.ready ? mark("check", "ready") : el("span.not-ready", say("not_ready")),
  );
}

/** @param {LobbyFrame} frame */
function emptyChair(frame) {
  const sign = el("span.vacant.disc", icon("plus"));
  const label = { "aria-label": say("free_seat") };
  return el(
    "li.chair",
    button(sign, () => inviteFriends(frame), "guest", label),
  );
}

/** @param {LobbyFrame} frame */
function status({ starting, can, awaited, long_wait, kind, teams, obstacle, players, over_days }) {
  const unready = players.filter((guest) => !guest.ready).map((guest) => guest.name);
  if (can.includes("ready")) return say("ready_question");
  if (starting) return say("awaited", { names: unready.join(", ") });
  if (awaited.length) return say("awaited", { names: awaited.join(", ") });
  if (long_wait) return say("long_wait");
  if (kind === "quick") return say(teams ? "waiting_for_players" : "looking");
  if (obstacle) return obstacle;
  if (over_days) return say("deals_when_full");
  if (players.length < 2) return say("waiting_for_players");
  if (can.includes("start")) return say("you_start");
  return say(unready.length ? "waiting_for_ready" : "host_starts");
}

/** @param {LobbyFrame} frame */
function mainAction({ can, terms, kind, starting }) {
  if (can.includes("ready"))
    return button(say("ready"), () => ask({ type: "ready", terms }), "gold");
  if (can.includes("deal"))
    return button(say("deal_to_ready"), () => ask({ type: "deal" }), "gold");
  if (starting || kind === "quick") return null;
  // Tapped too early, it is answered with what is missing.
  return button(
    say("start"),
    () => ask({ type: "start" }),
    can.includes("start") ? "gold" : "plain.early",
  );
}

/** @param {LobbyFrame} frame */
function actions(frame) {
  const { can, hosts, subscribed } = frame;
  const levels = LEVELS.map((level) =>
    button(say(level), () => ask({ type: "computer", level }), "plain"),
  );
  return [
    can.includes("computer") &&
      el(
        "section.panel",
        { "aria-label": say("add_computer") },
        el("h2", icon("robot"), say("add_computer")),
        el("div.row", ...levels),
      ),
    el(
      "div.row",
      button(say("invite"), () => inviteFriends(frame), "green"),
      hosts && can.includes("remove") && button(say("manage"), () => manage(frame), "plain"),
      can.includes("leave") && button(say("leave"), () => ask({ type: "leave" }), "plain"),
    ),
    subscribed !== null &&
      button(say(subscribed ? "unsubscribe" : "subscribe"), () => ask({ type: "bell" }), "plain"),
  ];
}
