/** The screens for when the page has no game to show. */

import { button, el } from "../dom.js";
import { ask, socket } from "../prepare.js";
import { clientCan, closeApp, openLink, startParam } from "../telegram.js";
import { invitation, isFresh } from "../visit.js";
import { say } from "../words.js";
import { emblem } from "./play.js";

/** The server knows this mark too, and reads a table's token up to it. */
const REOPENED = "_again_";

/** Whether the server's closing of the socket means that the account is deleted. */
let isLeaving = false;

export const NOTICES = {
  unsigned: () => notice(say("open_from_chat")),
  expired,
  replaced: () =>
    notice(
      say("replaced"),
      button(say("play_here"), () => socket.connect(), "gold"),
    ),
};

export async function deleteAccount() {
  isLeaving = true;
  if ((await ask({ type: "delete" })).reason) isLeaving = false;
}

/** @param {string} text @param {import("../dom.js").Child[]} actions */
function notice(text, ...actions) {
  return el("div.notice.felt", emblem("JQKA"), el("p", { role: "alert" }, text), ...actions);
}

/**
 * A Telegram client may reuse expired launch data for a link that it has seen. So one button
 * opens a link that it has never seen, and the other leads to the chat, which needs no such data.
 */
function expired() {
  if (isLeaving)
    return notice(say("farewell"), clientCan("close") && button(say("close"), closeApp, "gold"));
  if (!clientCan("open_tg_link")) return notice(say("close_and_reopen"));
  const token = isFresh() ? startParam.split(REOPENED)[0] : "";
  const [bot] = invitation.split("?");
  const reopen = () => openLink(`${bot}?startapp=${token}${REOPENED}${Date.now()}`);
  const toChat = () => {
    openLink(token ? invitation + token : `${bot}?start=app`);
    closeApp();
  };
  return notice(
    say("expired"),
    button(say("reopen"), reopen, "gold"),
    button(say("to_chat"), toChat, "glass"),
  );
}
