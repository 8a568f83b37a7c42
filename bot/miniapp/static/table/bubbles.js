/** What players say, as bubbles at their seats. */

/** @import {TableFrame} from "../protocol.js" */

const EDGE = 6;
const GAP = 4;

/** Whether the player has just muted or unmuted anyone. What that brings into a frame is not news. @param {TableFrame} before @param {TableFrame} frame */
export const hearsDifferently = (before, frame) =>
  before.me.talk !== frame.me.talk || `${before.talk?.muted}` !== `${frame.talk?.muted}`;

/** The remarks that are new in this frame. What was said before the page opened is only in the sheet. @param {TableFrame} before @param {TableFrame} frame */
export function newRemarks(before, frame) {
  const latest = before.talk?.said.slice(-1)[0]?.id ?? 0;
  if (hearsDifferently(before, frame)) return [];
  return frame.talk?.said.filter(({ id }) => id > latest) ?? [];
}

/**
 * Slides each bubble onto the screen, and lowers it until it covers no other. Its tail stays under its face.
 * @param {HTMLElement} stage
 */
export function arrangeBubbles(stage) {
  /** @type {{left: number, right: number, top: number, bottom: number}[]} */
  const placed = [];
  const bubbles = /** @type {HTMLElement[]} */ ([...stage.querySelectorAll(".seat .speech")]);
  const room = stage.getBoundingClientRect();
  // The narrowest go first, so that a wide one hangs below its neighbours and hides no tail.
  for (const bubble of bubbles.sort((a, b) => a.offsetWidth - b.offsetWidth)) {
    if (bubble.closest(".own")) continue;
    // Its own box is of no use, since it is scaled while it pops up.
    const face = /** @type {HTMLElement} */ (bubble.offsetParent).getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height, offsetTop } = bubble;
    const centred = face.left - width / 2;
    const left = Math.max(room.left + EDGE, Math.min(centred, room.right - EDGE - width));
    const usual =
      face.top + offsetTop - (Number.parseFloat(bubble.style.getPropertyValue("--drop")) || 0);
    const beside = placed.filter((box) => box.left < left + width && left < box.right);
    const top = Math.max(usual, ...beside.map((box) => box.bottom + GAP));
    bubble.style.setProperty("--shift", `${left - centred}px`);
    bubble.style.setProperty("--drop", `${top - usual}px`);
    placed.push({ left, right: left + width, top, bottom: top + height });
  }
}
