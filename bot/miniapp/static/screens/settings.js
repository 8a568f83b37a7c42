/** The player's settings, and their data. */

/** @import {Settings, Switch} from "../protocol.js" */
import { button, choice, el, icon, switchButton } from "../dom.js";
import { ask } from "../prepare.js";
import { confirmSheet } from "../sheet.js";
import { deviceSwitches, handChoices } from "../table/sheets.js";
import { download } from "../telegram.js";
import { say } from "../words.js";
import { me, redraw, view } from "./data.js";
import { deleteAccount } from "./notices.js";
import { field, linkRow, list, section, select } from "./parts.js";

export const open = () =>
  view({
    title: say("settings"),
    queries: () => ({ settings: { name: "settings" } }),
    draw({ settings }) {
      /** @param {Switch} name */
      const toggle = (name) => {
        const on = settings.on.includes(name);
        return switchButton(say(`prefer_${name}`), on, () =>
          ask({ type: "prefer", name, on: !on }),
        );
      };
      const save = async () => download((await ask({ type: "download" })).result);
      return [
        el(
          "div.panel",
          languagePicker(settings),
          courtLetters(settings),
          ...deviceSwitches(redraw),
        ),
        section(
          say("my_hand"),
          el(
            "div.panel",
            ...handChoices(me(), ask),
            toggle("highlight"),
            el("p.hint", say("about_highlight")),
          ),
        ),
        section(say("players"), el("div.panel", toggle("face"), toggle("talk"), toggle("news"))),
        section(
          say("my_data"),
          list(
            linkRow("📄", say("terms"), "text-terms"),
            linkRow("🔐", say("privacy"), "text-privacy"),
          ),
          button([icon("download"), say("download_data")], save, "plain"),
          button(say("delete_account"), () => confirmDeletion(settings), "plain.danger"),
        ),
      ];
    },
  });

/** @param {Settings} settings */
function languagePicker({ language, languages }) {
  const options = [{ value: "", label: say("as_in_telegram") }, ...languages];
  /** @param {string} code */
  const choose = (code) => ask({ type: "language", code: code || null });
  return field(`🌐 ${say("language")}`, select(say("language"), options, language ?? "", choose));
}

/** @param {Settings} settings */
function courtLetters({ courts, on }) {
  if (!courts) return null;
  /** @type {[boolean, string][]} */
  const options = courts.map((letters, n) => [n === 1, [...letters].join(" ")]);
  const label = say("court_letters");
  /** @param {boolean} own */
  const choose = (own) => ask({ type: "prefer", name: "own_ranks", on: own });
  return field(label, choice(label, options, on.includes("own_ranks"), choose));
}

/** @param {Settings} settings */
function confirmDeletion({ deletion }) {
  const labels = { no: say("keep_account"), yes: say("yes_delete") };
  confirmSheet(say("delete_question"), deletion.join(" "), labels, deleteAccount);
}
