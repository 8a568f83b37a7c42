/** Where the player is, and the way back. An address is a screen's name, perhaps with `-ARGUMENT`. */

/** @import {Frame} from "./protocol.js" */
/** @import {View} from "./screens/data.js" */
/**
 * @typedef {object} Place
 * @property {string} address
 * @property {number} scroll
 * @property {View<any>} [view] The screen as it was left, with its filters and its page.
 */
import { ask, socket } from "./prepare.js";
import { setScreenBack } from "./sheet.js";
import { isOverDays } from "./socket.js";
import { startParam } from "./telegram.js";
import { arrive, forgetReloadsSoon, isFresh, lastAddress } from "./visit.js";

/** The lobby or the game that the server's frames show. */
export const TABLE = "table";
export const TABS = /** @type {const} */ (["play", "boards", "friends", "shop", "profile"]);
const LINK = /^\??screen-(.+?)(?:_again_.*|[=&].*)?$/;

/** @type {Place[]} */
const tabs = TABS.map((address) => ({ address, scroll: 0 }));
let trail = [tabs[0]];
let navigated = () => {};

export const here = () => trail[trail.length - 1];
export const currentTab = () => trail.filter((place) => tabs.includes(place)).pop()?.address;
export const isTab = () => tabs.includes(here());

/** @param {() => void} listener */
export function onNavigation(listener) {
  navigated = listener;
}

/** @param {string} address */
export function go(address) {
  push(address);
  navigated();
}

/** Goes on, and leaves this screen out of the way back. @param {string} address */
export function goInstead(address) {
  trail.pop();
  go(address);
}

/** A live seat among people is kept in view. Any other table is left, and a game with computers set aside. */
export function back() {
  if (here().address === TABLE && !holdsSeat(socket.frame)) return void ask({ type: "home" });
  setTrail(trail.slice(0, -1));
  navigated();
}

/** The key of the word for the way back from here. */
export const wayBack = () => (trail.length > 2 ? "back" : "home");

/** A new table comes to the front, and one that is gone is taken off the way back. @param {Frame | null} before @param {Frame} frame */
export function follow(before, frame) {
  const reloadedAt = lastAddress();
  if (frame.type === "home") setTrail(trail.filter(({ address }) => address !== TABLE));
  else if (before?.type !== frame.type || before.table !== frame.table) push(TABLE);
  if (!before) followLink(reloadedAt);
}

/** @param {Frame | null} frame */
function holdsSeat(frame) {
  if (frame && isOverDays(frame)) return false;
  if (frame?.type !== "table") return frame?.type === "lobby";
  const { seat, seats, over } = frame;
  const amongPeople = seats.filter((each) => !each.computer).length > 1;
  return amongPeople && !over && seat !== null && !seats[seat - 1].place;
}

/** The first screen is the one that a link names, or after a reload the one that was open. @param {string} [reloadedAt] */
function followLink(reloadedAt) {
  const linked = [startParam, location.search].map((text) => LINK.exec(text)?.[1]).find(Boolean);
  const address = reloadedAt && here().address === TABLE ? TABLE : (reloadedAt ?? linked);
  if (address?.startsWith(`${TABLE}-`))
    ask({ type: "resume", table: Number(address.split("-")[1]) });
  else if (address && address !== TABLE) push(address);
  arrive(here().address);
  forgetReloadsSoon();
}

/** @param {string} address */
function push(address) {
  const tab = tabs.find((place) => place.address === address);
  // A form has done its job once its table is there.
  const kept = trail.filter((p) => p.address !== address && !(address === TABLE && p.view?.isForm));
  setTrail(tab ? [...new Set([tabs[0], tab])] : [...kept, { address, scroll: 0 }]);
}

/** @param {Place[]} places */
function setTrail(places) {
  trail = places.length ? places : [tabs[0]];
  setScreenBack(trail.length > 1 ? back : null);
  if (!isFresh()) arrive(here().address);
}
