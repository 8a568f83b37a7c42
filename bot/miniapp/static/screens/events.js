/** The tournaments and game nights that the player can join, and past brackets. */

import { button, el, icon } from "../dom.js";
import { go } from "../navigation.js";
import { say } from "../words.js";
import { view } from "./data.js";
import { blank, list, section } from "./parts.js";
import { eventRow } from "./rows.js";

export const open = () =>
  view({
    title: say("events"),
    queries: () => ({
      ahead: { name: "events" },
      past: { name: "past_events" },
      hosts: { name: "hosts" },
    }),
    draw: ({ ahead, past, hosts }) => [
      ahead.length ? list(...ahead.map(eventRow)) : blank("🏆", say("no_events")),
      past.length > 0 && section(say("past_events"), list(...past.map(eventRow))),
      (hosts.everyone || hosts.groups.length > 0) &&
        el(
          "div.submit",
          button([icon("plus"), say("announce")], () => go("announce"), "gold"),
        ),
    ],
  });
