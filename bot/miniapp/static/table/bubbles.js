/** What players say, as a bubble at their seat. */

/** @import {Remark, TableFrame} from "../protocol.js" */
import { cue } from "../device.js";
import { el } from "../dom.js";

const LEAST_MS = 2500;
const MS_A_LETTER = 45;
const EDGE = 6;

/** The remarks that are new in this frame. What was said before the page opened is only in the sheet. @param {TableFrame} before @param {TableFrame} frame */
export function newRemarks(before, frame) {
  const latest = before.talk?.said.slice(-1)[0]?.id ?? 0;
  return frame.talk?.said.filter(({ id }) => id > latest) ?? [];
}

/** @param {HTMLElement} stage @param {HTMLElement} seat @param {Remark} remark */
export function showBubble(stage, seat, { text }) {
  seat.querySelector(".remark")?.remove();
  const bubble = el("span.bubble.speech.remark", el("bdi", text));
  seat.firstElementChild?.append(bubble);
  // The bubble of a seat at the edge slides onto the screen, and its tail stays under the face.
  const room = stage.getBoundingClientRect();
  const { left, right } = bubble.getBoundingClientRect();
  const shift = Math.max(0, room.left + EDGE - left) - Math.max(0, right + EDGE - room.right);
  bubble.style.setProperty("--shift", `${shift}px`);
  bubble.classList.add("placed");
  cue("pop");
  setTimeout(() => bubble.remove(), LEAST_MS + text.length * MS_A_LETTER);
}
