/** The winners of past seasons. */

import { el } from "../dom.js";
import { placeSign } from "../table/seat.js";
import { say } from "../words.js";
import { view } from "./data.js";
import { blank, day, list, personRow, section } from "./parts.js";

export const open = () =>
  view({
    title: say("past_seasons"),
    queries: () => ({ past: { name: "past_seasons" } }),
    draw({ past }) {
      if (!past.length) return [blank("📚", say("no_past_seasons"))];
      return past.map(({ number, starts_at, ends_at, winners }) => {
        const dates = [starts_at, ends_at - 1].map((at) => day(at, { timeZone: "UTC" }));
        const rows = winners.map(({ place, person }) =>
          personRow(person, { lead: el("span.rank", placeSign(place)) }),
        );
        return section(`${say("season_n", { n: number })} · ${dates.join(" – ")}`, list(...rows));
      });
    },
  });
