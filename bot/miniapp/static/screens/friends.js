/** Requests, friends, and the link that makes more. */

import { button, el, icon } from "../dom.js";
import { ask } from "../prepare.js";
import { closeSheet, confirmSheet } from "../sheet.js";
import { say } from "../words.js";
import { view } from "./data.js";
import { blank, list, pager, section, share } from "./parts.js";
import { friendRow } from "./rows.js";

export function open() {
  let page = 0;
  return view({
    title: say("tab_friends"),
    queries: () => ({ friends: { name: "friends", page } }),
    draw({ friends }) {
      const [asking, others] = [true, false].map((asks) =>
        friends.rows
          .filter(({ relation }) => (relation === "asking") === asks)
          .map((friend) => friendRow(friend)),
      );
      return [
        asking.length > 0 && section(say("friend_requests"), list(...asking)),
        others.length > 0 && section(say("tab_friends"), list(...others)),
        !friends.rows.length && blank("🤝", say("no_friends")),
        pager(friends, (to) => {
          page = to;
        }),
        el(
          "div.panel",
          el("p.hint.centred", say("about_friend_link")),
          button([icon("share"), say("invite_friends")], () => share(friends.link), "gold"),
          button(say("new_link"), renewLink, "plain"),
        ),
      ];
    },
  });
}

function renewLink() {
  const labels = { no: say("cancel"), yes: say("new_link") };
  const renew = () => ask({ type: "new_link" }).then(closeSheet);
  confirmSheet(say("new_link"), say("new_link_question"), labels, renew);
}
