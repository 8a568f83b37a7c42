/** The sheets of a lobby: its rules, its invitations, its players and its deal. */

/** @import {LobbyFrame} from "../protocol.js" */
import { button, el, icon, toast } from "../dom.js";
import { ask } from "../prepare.js";
import { closeSheet, confirmSheet, sheet } from "../sheet.js";
import { say } from "../words.js";
import { viewInSheet } from "./data.js";
import { showPromise } from "./deal.js";
import { formPanel } from "./form.js";
import { blank, input, list, pager, share } from "./parts.js";
import { friendRow } from "./rows.js";

const LONGEST_CUT = 64;

/** They are sent together, so that the others are asked to agree only once. @param {LobbyFrame} frame */
export function editRules(frame) {
  let { choices } = frame;
  const save = async () =>
    (choices === frame.choices || (await ask({ type: "rules", choices })).ok) && closeSheet();
  const closed = viewInSheet(say("rules"), {
    queries: () => ({ form: { name: "form", purpose: "table", choices } }),
    draw: ({ form }) => [
      formPanel(form, choices, (chosen) => {
        choices = chosen;
      }),
      el("div.submit", button(say("save"), save, "gold")),
    ],
  });
  if (!frame.rematch) return;
  ask({ type: "editing", on: true });
  closed.addEventListener("abort", () => ask({ type: "editing", on: false }));
}

/** @param {LobbyFrame} frame */
export function inviteFriends({ link, table, over_days }) {
  let page = 0;
  viewInSheet(say("invite_friends"), {
    queries: () => ({ friends: { name: "friends", page } }),
    draw({ friends }) {
      const rows = friends.rows
        .filter(({ relation }) => relation === "friend")
        .map((friend) => friendRow(friend, { table, over_days }));
      return [
        rows.length ? list(...rows) : blank("🤝", say("no_friends")),
        pager(friends, (to) => {
          page = to;
        }),
        link &&
          el(
            "div.submit",
            button([icon("share"), say("invite_anywhere")], () => share(link), "gold"),
          ),
      ];
    },
  });
}

/** @param {LobbyFrame} frame */
export function manage({ players }) {
  const removals = players
    .filter((guest) => !guest.me)
    .map(({ id, name }) => {
      const remove = () => ask({ type: "remove", player: id }).then(closeSheet);
      return button(say("remove", { name }), remove, "plain.danger", { "data-id": id });
    });
  const labels = { no: say("cancel"), yes: say("close_lobby") };
  const confirm = () =>
    confirmSheet(say("close_lobby"), say("close_question"), labels, () => ask({ type: "close" }));
  sheet(say("manage"), ...removals, button(say("close_lobby"), confirm, "plain.danger"));
}

/** The hash, and a word with which to cut the deck. @param {LobbyFrame} frame */
export function checkDeal({ hash, cut }) {
  let word = cut ?? "";
  const label = say("cut");
  const line = input(
    { maxlength: LONGEST_CUT, placeholder: label, "aria-label": label },
    word,
    (text) => {
      word = text;
    },
  );
  const send = async () => {
    if (!word.trim() || !(await ask({ type: "cut", word })).ok) return;
    closeSheet();
    toast(say("deck_is_cut"));
  };
  const submit = button(icon("check"), send, "green", { "aria-label": say("save") });
  showPromise(hash, el("div.composer", line, submit));
}
