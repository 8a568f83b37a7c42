/** Anyone's card. It slides up over any screen, the table too. */

/** @import {Card, Friend, Person, Rivalry} from "../protocol.js" */
import { button, el, icon, switchButton, toast } from "../dom.js";
import { ask } from "../prepare.js";
import { closeSheet, confirmSheet, sheet } from "../sheet.js";
import { say } from "../words.js";
import { viewInSheet } from "./data.js";
import { section } from "./parts.js";
import { achievementSign, figures, portrait } from "./record.js";
import { invite } from "./rows.js";

/** @type {Record<number, string>} */
const LEADS = { 1: "won", 0: "level", [-1]: "lost" };

/** @param {Person} person */
export function showCard({ handle, computer }) {
  viewInSheet(say(computer ? "computer_player" : "player"), {
    queries: () => ({ card: { name: "card", token: handle } }),
    draw: ({ card }) => [
      portrait(card.person, card.record),
      card.friend && friendship(card.friend),
      card.record && figures(card.record),
      card.friend && rivalry(card.rivalry),
      card.achievements.length > 0 && achievements(card),
      card.friend && limits(card, card.friend),
    ],
  });
}

/** @param {Friend} friend */
function friendship({ person: { handle }, relation, activity }) {
  const add = button(
    [icon("befriend"), say("add_friend")],
    () => ask({ type: "befriend", person: handle }),
    "gold",
  );
  const decline = button(say("decline"), () => ask({ type: "decline", person: handle }), "plain");
  switch (relation) {
    case "stranger":
      return add;
    case "asking":
      return el("div.row", decline, add);
    case "asked":
      return el("p.settled", { role: "status" }, `✓ ${say("request_sent")}`);
    case "friend":
      return el(
        "div.row",
        el("p.settled.activity", { "data-activity": activity }, say(`activity_${activity}`)),
        button(say("invite"), () => invite(handle), "green"),
      );
  }
}

/** @param {Rivalry | null} score */
function rivalry(score) {
  if (!score) return el("p.hint.centred", say("not_met"));
  const { ahead, behind, latest, lines } = score;
  const label = { role: "img", "aria-label": say("finished_ahead", { own: ahead, other: behind }) };
  const tally = el("p.versus", label, el("b.gain", `${ahead}`), " : ", el("b.loss", `${behind}`));
  const marks = el("p.streak", { "aria-hidden": true }, ...latest.map((n) => el(`i.${LEADS[n]}`)));
  const parts = [latest.length > 0 && tally, marks, el("p.hint", lines.join(" · "))];
  return section(say("head_to_head"), el("div.panel.centred", ...parts));
}

/** @param {Card} card */
function achievements({ achievements }) {
  const signs = achievements.map(({ name, title, task }) =>
    button([achievementSign(name), title], () => toast(task), "plain.small"),
  );
  return section(say("achievements"), el("div.chips", ...signs));
}

/** @param {Card} card @param {Friend} friend */
function limits(card, { person: { handle: person }, relation, muted }) {
  const muteTalk = () => ask({ type: "mute", person, on: !card.muted });
  const muteInvitations = () => ask({ type: "mute_invitations", person, on: !muted });
  const isFriend = relation === "friend";
  return el(
    "div.panel",
    switchButton(say("mute"), card.muted, muteTalk),
    isFriend && switchButton(say("mute_invitations"), muted, muteInvitations),
    isFriend && button(say("unfriend"), () => confirmParting(card.person), "plain.danger"),
    card.causes.length > 0 && button(say("report"), () => chooseCause(card), "plain.danger"),
  );
}

/** @param {Person} friend */
function confirmParting({ handle, name }) {
  const part = () => ask({ type: "unfriend", person: handle }).then(closeSheet);
  const labels = { no: say("cancel"), yes: say("unfriend") };
  confirmSheet(say("unfriend"), say("unfriend_question", { name }), labels, part);
}

/** @param {Card} card */
function chooseCause({ person, causes }) {
  const buttons = causes.map(({ cause, label }) => {
    const report = async () => {
      if (!(await ask({ type: "report", person: person.handle, cause })).ok) return;
      closeSheet();
      toast(say(cause === "talk" ? "reported_and_muted" : "reported"));
    };
    return button(label, report, "plain.danger");
  });
  const question = el("p", say("report_question", { name: person.name }));
  sheet(say("report"), question, ...buttons, button(say("cancel"), closeSheet, "plain"));
}
