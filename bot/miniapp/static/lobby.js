/** A table before its deal: who has sat down, the rules, and what the player can do about it. */

/** @import {Guest, LobbyFrame} from "./protocol.js" */
/** @import {Ask} from "./socket.js" */
import { cardBack } from "./art/cards.js";
import {
  amount,
  avatar,
  badge,
  button,
  choice,
  el,
  icon,
  nameTag,
  SIDES,
  sideName,
  sideSign,
  toast,
} from "./dom.js";
import { fan, LEVELS } from "./home.js";
import { closeSheet, sheet } from "./sheet.js";
import { clientCan, openLink } from "./telegram.js";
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
      frame.teams ? sides(frame, ask) : oval(frame),
      el(
        "div.column",
        el("p.waiting", { role: "status" }, status(frame)),
        mainAction(frame, ask),
        el(
          "section.panel",
          el(
            "h2",
            say("rules"),
            stake ? amount("credits", stake) : el("span.amount", say("no_stake")),
          ),
          frame.can.includes("preset") && presets(frame, ask),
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
  const backs = [0, 1, 2].map(() => cardBack(me.theme));
  return el("div.oval", el("div.felt", fan(backs, 11)), el("ul", ...chairs));
}

/** The two teams, face to face. @param {LobbyFrame} frame @param {Ask} ask */
function sides({ players, capacity, can }, ask) {
  const teams = SIDES.map((side) => players.filter((guest) => guest.side === side));
  const size = Math.min(capacity / 2, Math.max(2, Math.ceil(players.length / 2)));
  const halves = SIDES.map((side, n) => {
    const vacant = Array.from({ length: size - teams[n].length }, emptyChair);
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

/** @param {LobbyFrame} frame @param {Ask} ask */
function presets({ presets }, ask) {
  /** @type {[string, string][]} */
  const options = presets.map(({ name, label }) => [name, label]);
  const chosen = presets.find((preset) => preset.chosen)?.name;
  return choice(say("rules"), options, chosen, (name) => ask({ type: "preset", name }));
}

/** @param {Guest} guest */
function guestChair(guest) {
  /** @param {"crown" | "check"} sign @param {string} key */
  const mark = (sign, key) =>
    el(`span.mark.disc.${key}`, { role: "img", "aria-label": say(key) }, icon(sign));
  return el(
    guest.ready ? "li.chair" : "li.chair.unready",
    avatar(guest),
    el("span.plate", nameTag(guest), badge(guest.badge)),
    guest.host && mark("crown", "host"),
    guest.ready ? mark("check", "ready") : el("span.not-ready", say("not_ready")),
  );
}

const emptyChair = () =>
  el("li.chair", { "aria-hidden": true }, el("span.vacant.disc", icon("plus")));

/** @param {LobbyFrame} frame */
function status({ starting, can, awaited, long_wait, kind, teams, obstacle, players }) {
  const unready = players.filter((guest) => !guest.ready).map((guest) => guest.name);
  if (can.includes("ready")) return say("ready_question");
  if (starting) return say("awaited", { names: unready.join(", ") });
  if (awaited.length) return say("awaited", { names: awaited.join(", ") });
  if (long_wait) return say("long_wait");
  if (kind === "quick") return say(teams ? "waiting_for_players" : "looking");
  if (obstacle) return obstacle;
  if (players.length < 2) return say("waiting_for_players");
  if (can.includes("start")) return say("you_start");
  return say(unready.length ? "waiting_for_ready" : "host_starts");
}

/** @param {LobbyFrame} frame @param {Ask} ask */
function mainAction({ can, terms, kind, starting }, ask) {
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

/** @param {LobbyFrame} frame @param {Ask} ask */
function actions({ can, link, subscribed, players }, ask) {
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
      link && button(say("invite"), () => invite(link), "green"),
      can.includes("remove") && button(say("manage"), () => manage(players, ask), "plain"),
      can.includes("leave") && button(say("leave"), () => ask({ type: "leave" }), "plain"),
    ),
    subscribed !== null &&
      button(say(subscribed ? "unsubscribe" : "subscribe"), () => ask({ type: "bell" }), "plain"),
  ];
}

/** Lets the host remove anyone else. @param {Guest[]} players @param {Ask} ask */
function manage(players, ask) {
  const removals = players
    .filter((guest) => !guest.me)
    .map(({ id, name }) => {
      const remove = () => ask({ type: "remove", player: id }).then(closeSheet);
      return button(say("remove", { name }), remove, "plain.danger", { "data-id": id });
    });
  sheet(say("manage"), ...removals);
}

/** @param {string} link */
async function invite(link) {
  if (clientCan("open_tg_link"))
    return openLink(`https://t.me/share/url?url=${encodeURIComponent(link)}`);
  try {
    await navigator.clipboard.writeText(link);
    toast(say("link_copied"));
  } catch {
    toast(`${say("pass_link")} ${link}`);
  }
}
