/** A table, an event and a friend as rows. Several screens list each. */

/** @import {EventRow, Friend, TableRow} from "../protocol.js" */
import { amount, button, el, icon, iconButton, nameTag, toast } from "../dom.js";
import { go } from "../navigation.js";
import { ask } from "../prepare.js";
import { sheet } from "../sheet.js";
import { say } from "../words.js";
import { faces, linkRow, list, personRow, row, tile, when } from "./parts.js";

/** @param {TableRow} table */
export function tableRow(table) {
  const { token, terms, group, people, capacity, stake, rules, dealt } = table;
  const dots = Array.from({ length: capacity }, (_, n) => el(n < people.length ? "i.filled" : "i"));
  const label = { role: "img", "aria-label": say("seats", { n: people.length, most: capacity }) };
  const facts = el(
    "span.facts.strip",
    dealt ? say("under_way") : el("span.dots.strip", label, ...dots),
    stake > 0 && amount("credits", stake),
  );
  const title = group ? el("bdi.name", group) : people[0] && nameTag(people[0]);
  return row({
    id: `${token} ${terms} ${dealt}`,
    lead: people.length ? faces(people) : tile("🃏"),
    title,
    notes: [rules, facts],
    open: () => showPeople(table),
    action: tableAction(table),
  });
}

/** @param {TableRow} table */
function tableAction({ token, terms, dealt }) {
  const label = [icon(dealt ? "eye" : "play"), el("span", say(dealt ? "watch_game" : "join"))];
  if (dealt) return button(label, () => ask({ type: "spectate", token }), "plain.small.enter");
  return button(label, () => ask({ type: "join", token, terms }), "green.small.enter");
}

/** @param {TableRow} table */
function showPeople(table) {
  const people = list(...table.people.map((person) => personRow(person)));
  sheet(table.group ?? say("players"), people, el("p.hint", table.rules), tableAction(table));
}

/** A table that waits for the player. @param {TableRow} table */
export function invitationRow(table) {
  const invitation = tableRow(table);
  const decline = () => ask({ type: "stay_away", table: table.table });
  invitation.append(iconButton("close", say("decline"), decline));
  return invitation;
}

/** @param {EventRow} event */
export function eventRow(event) {
  const { token, title, group, stage, starts_at, signed_up, calls } = event;
  const answer = () => ask({ type: "answer_call", token });
  return row({
    id: token,
    lead: tile(eventSign(event)),
    title,
    notes: [
      el("bdi", group ?? say("for_everyone")),
      `${stage === "running" ? say("under_way") : when(starts_at)} · 👤\u00a0${event.entered}`,
    ],
    end: !calls && (signed_up ? el("span.gain", signedUpMark()) : icon("next")),
    open: () => go(`event-${token}`),
    action: calls && button(say("here"), answer, "gold.small"),
  });
}

/** @param {EventRow} event */
export const eventSign = ({ kind }) => (kind === "night" ? "🌙" : "🏆");

const signedUpMark = () =>
  el("span", { role: "img", "aria-label": say("signed_up") }, icon("check"));

/** @param {Friend} friend @param {{table: number, over_days: boolean}} [lobby] To which they would be invited. */
export function friendRow({ person, relation, activity }, lobby) {
  const handle = person.handle;
  if (relation === "asking") {
    const accept = () => ask({ type: "befriend", person: handle });
    const decline = () => ask({ type: "decline", person: handle });
    const answers = el(
      "span.strip.answers",
      button(icon("check"), accept, "round.green", { "aria-label": say("add_friend") }),
      iconButton("close", say("decline"), decline),
    );
    return personRow(person, { action: answers });
  }
  const isFree = lobby?.over_days || activity === "online" || activity === "offline";
  return personRow(person, {
    notes: [el("span.activity", { "data-activity": activity }, say(`activity_${activity}`))],
    action: isFree && button(say("invite"), () => invite(handle, lobby?.table), "plain.small"),
  });
}

/** @param {string} person @param {number} [table] */
export async function invite(person, table) {
  if ((await ask({ type: "invite", person, table })).ok) toast(say("invitation_sent"));
}

/** @param {import("../protocol.js").Daily} daily */
export const dailyRow = ({ name, standing }) =>
  linkRow("🧩", say("daily"), `puzzle-${name}`, standing);
