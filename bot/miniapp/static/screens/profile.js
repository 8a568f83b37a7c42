/** The player's own record: their rating over time, their achievements and their games. */

/** @import {OwnProfile, VariantTally} from "../protocol.js" */
import { el, svg } from "../dom.js";
import { number, say } from "../words.js";
import { achievementRow } from "./achievements.js";
import { view } from "./data.js";
import { blank, day, linkRow, list, meter, personRow, section } from "./parts.js";
import { figures, portrait } from "./record.js";

const NEAREST_SHOWN = 2;
const GRAPH = { width: 300, height: 100 };

export const open = () =>
  view({
    title: say("tab_profile"),
    queries: () => ({ profile: { name: "profile" } }),
    draw({ profile: { person, record, graph, achievements, partner } }) {
      const earned = achievements.filter((each) => each.earned).length;
      const nearest = achievements.filter((each) => !each.earned).slice(0, NEAREST_SHOWN);
      return [
        portrait(person, record),
        figures(record),
        list(
          linkRow("📜", say("history"), "history"),
          linkRow("🏅", say("achievements"), "achievements", `${earned} / ${achievements.length}`),
          linkRow("⚙️", say("settings"), "settings"),
        ),
        section(say("rating_board"), graph.length ? chart(graph) : blank("📈", say("no_rating"))),
        nearest.length > 0 && section(say("within_reach"), list(...nearest.map(achievementRow))),
        record.variants.length > 0 &&
          section(
            say("wins_count"),
            el(
              "div.panel",
              ...record.variants.map(variantLine),
              el("p.hint", `🔥 ${say("streak", { n: record.streak, best: record.best_streak })}`),
            ),
          ),
        partner &&
          section(say("best_partner"), list(personRow(partner.person, { notes: [partner.wins] }))),
      ];
    },
  });

/** @param {VariantTally} tally */
function variantLine({ label, games, wins }) {
  const share = `${number(wins)} / ${number(games)}`;
  return el("div.field", el("p.strip.apart", label, el("b", share)), meter(wins / games, share));
}

/** One step to the right for each change, so that a quiet month takes no room. @param {OwnProfile["graph"]} graph */
function chart(graph) {
  const { width, height } = GRAPH;
  const ratings = graph.map(([, rating]) => rating);
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const points = ratings.map((rating, n) => {
    const y = height - (height * (rating - low)) / (high - low || 1);
    return `${((n * width) / (ratings.length - 1)).toFixed(1)},${y.toFixed(1)}`;
  });
  const [[since, first], [until, last]] = [graph[0], graph[graph.length - 1]];
  const label = `${day(since)}: ${number(first)} → ${day(until)}: ${number(last)}`;
  return el(
    "figure.panel.chart",
    { role: "img", "aria-label": label },
    el("span.hint", number(high)),
    svg(
      "svg",
      { viewBox: `0 0 ${width} ${height}`, preserveAspectRatio: "none" },
      svg("polygon", { points: `0,${height} ${points.join(" ")} ${width},${height}` }),
      svg("polyline", { points: points.join(" ") }),
    ),
    el(
      "p.strip.apart.hint",
      el("span", `${day(since)} · ${number(first)}`),
      el("span", day(until)),
    ),
  );
}
