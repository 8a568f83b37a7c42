/** The button for a player's one reserve turn. */

/** @import {TableFrame} from "../protocol.js" */
/** @import {Ask} from "../socket.js" */
/** @import {Table} from "./table.js" */
import { button, el } from "../dom.js";
import { say } from "../words.js";

/** @param {TableFrame} frame @param {Table} table @param {Ask} ask */
export function reserveButton({ reserve }, table, ask) {
  if (!reserve) return null;
  const time =
    reserve < 120
      ? say("seconds", { n: reserve })
      : say("minutes", { n: Math.round(reserve / 60) });
  const label = say("reserve", { time });
  // The button outlives the frame that drew it, so the number is read at the tap.
  const take = () => ask({ type: "reserve", seq: table.scene.frame.seq });
  return button(el("span", `⏳+${time}`), take, "glass", { "aria-label": label, title: label });
}
