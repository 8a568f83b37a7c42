/** Checking a deal. Its hash is promised in the lobby, and its secret told after the game. */

/** @import {Child} from "../dom.js" */
import { button, el, icon } from "../dom.js";
import { ask } from "../prepare.js";
import { sheet } from "../sheet.js";
import { download } from "../telegram.js";
import { say } from "../words.js";
import { viewInSheet } from "./data.js";

/** @param {string} label @param {string} digits */
const code = (label, digits) => el("p.hint", label, " ", el("code", digits));

/** Before the end, there is only the hash. @param {string} hash @param {Child[]} more */
export const showPromise = (hash, ...more) =>
  sheet(
    say("verify_deal"),
    el("div.panel", el("p", say("about_hash")), code(say("hash"), hash)),
    ...more,
  );

/** @param {string} token Of a game that has ended. */
export function showDeal(token) {
  const save = async () => download((await ask({ type: "record", token })).result);
  viewInSheet(say("verify_deal"), {
    queries: () => ({ deal: { name: "deal", token } }),
    draw: ({ deal: { fair, hash, secret } }) => [
      el(
        "div.panel.blank",
        el("span.sign", { "aria-hidden": true }, fair ? "✅" : "❌"),
        el("p", { role: "status" }, say(fair ? "fair_deal" : "unfair_deal")),
      ),
      el("div.panel", code(say("hash"), hash), code(say("secret"), secret)),
      button([icon("download"), say("download")], save, "plain"),
    ],
  });
}
