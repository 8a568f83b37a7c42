/** Starts the page, and shows what the newest frame and the player's navigation ask for. */

/** @import {Frame} from "./protocol.js" */
/** @import {Place} from "./navigation.js" */
import { preparePaintings } from "./art/cards.js";
import { applyDevice, cue } from "./device.js";
import { byId, toast } from "./dom.js";
import { follow, here, onNavigation, TABLE } from "./navigation.js";
import { ask, socket, words } from "./prepare.js";
import { guardPresses } from "./presses.js";
import { closeSheet } from "./sheet.js";
import { Table } from "./table/table.js";
import { askForWriteAccessOnce, initData } from "./telegram.js";
import { later } from "./visit.js";
import { say, speak } from "./words.js";

/**
 * @typedef {object} Screen Whatever fills the window.
 * @property {(frame: Frame) => void} receive
 * @property {() => void} close
 */

/** What a table needs only later is prepared after this, so that it delays no first screen. */
const FIRST_SCREEN_MS = 500;
/** After this long, a frame is drawn in whatever language is at hand. */
const WORDS_PATIENCE_MS = 1000;

const root = byId("screen");
/** @type {{screen: Screen, place: Place, key: string} | null} */
let shown = null;
/** @type {Frame | null} The newest that has been drawn. */
let drawn = null;
let drawing = Promise.resolve();

guardPresses();
// Signs of a person. A screen reader fires only click, and a phone's keyboard may fire only input.
for (const type of ["pointerdown", "keydown", "click", "input"])
  addEventListener(type, (event) => event.isTrusted && socket.touch(), true);
words.then(run);

/** It connects last, since the player's clock may run from then on. */
function run() {
  applyDevice();
  if (!initData) return inTurn(() => showNotice("unsigned"));
  socket.addEventListener("frame", () => {
    const frame = /** @type {Frame} */ (socket.frame);
    const ready = wordsFor(frame);
    inTurn(() => ready.then(() => receive(frame)));
  });
  socket.addEventListener("refusal", (event) => {
    toast(/** @type {CustomEvent<string>} */ (event).detail);
    cue("refused");
  });
  socket.addEventListener("status", showStatus);
  onNavigation(() => inTurn(async () => drawn && show(drawn)));
  socket.connect();
  // The network is idle while the server answers, and most people come to the home screen.
  later(() => Promise.all([import("./screens/shell.js"), import("./screens/play.js")]));
  setTimeout(preparePaintings, FIRST_SCREEN_MS);
}

/** @param {() => Promise<unknown>} step */
function inTurn(step) {
  drawing = drawing.then(step).then(undefined, (error) => {
    console.error(error);
    dispatchEvent(new Event("broken"));
  });
}

/** If they come too late, the frame is asked for again. @param {Frame} frame */
async function wordsFor(frame) {
  const loaded = speak(frame.me.language).then(() => true);
  const patience = new Promise((resolve) => setTimeout(resolve, WORDS_PATIENCE_MS));
  if (!(await Promise.race([loaded, patience]))) loaded.then(() => ask({ type: "refresh" }));
}

/** @param {Frame} frame */
async function receive(frame) {
  if (!frame.me.reachable) askForWriteAccessOnce();
  follow(drawn, frame);
  await show(frame);
  drawn = frame.type === "table" ? { ...frame, events: [] } : frame;
  if (frame.alert) toast(frame.alert);
}

/** @param {Frame} frame */
async function show(frame) {
  const place = here();
  const seated = place.address === TABLE && frame.type !== "home" ? frame : null;
  const key = `${seated?.type} ${seated?.table} ${document.documentElement.lang}`;
  if (document.body.dataset.theme !== frame.me.theme) document.body.dataset.theme = frame.me.theme;
  if (shown?.place === place && shown.key === key) shown.screen.receive(frame);
  else {
    const create = await screenFor(place, seated ?? frame, Boolean(seated));
    clear(seated?.type ?? "other");
    shown = { screen: create(), place, key };
  }
  // A table first acts out what has happened.
  if (seated?.type !== "table") socket.acknowledge(frame.seq);
}

/** @param {Place} place @param {Frame} frame @param {boolean} seated @returns {Promise<() => Screen>} */
async function screenFor(place, frame, seated) {
  if (seated && frame.type === "table" && frame.days) {
    const { DaysTable } = await later(() => import("./screens/days.js"));
    return () => new DaysTable(root, frame, (seq) => socket.acknowledge(seq));
  }
  if (seated && frame.type === "table") {
    return () => new Table(root, frame, ask, (seq) => socket.acknowledge(seq));
  }
  if (seated && frame.type === "lobby") {
    const { showLobby } = await later(() => import("./screens/lobby.js"));
    return () => showLobby(root, frame);
  }
  const { Shell } = await later(() => import("./screens/shell.js"));
  return () => new Shell(root, place, frame);
}

/** @param {string} name Of the screen that comes next, for its styles. */
function clear(name) {
  shown?.screen.close();
  shown = null;
  closeSheet();
  if (name === "table") byId("toasts").replaceChildren();
  for (const part of name === "other" ? [root] : [root, byId("top"), byId("dock")])
    part.replaceChildren();
  root.dataset.screen = name;
  root.scrollTop = 0;
}

function showStatus() {
  const { status } = socket;
  byId("connection").textContent = ["lost", "outdated"].includes(status) ? say("reconnecting") : "";
  if (status === "outdated") dispatchEvent(new Event("outdated"));
  if (status === "expired" || status === "replaced") inTurn(() => showNotice(status));
}

/** @param {"unsigned" | "expired" | "replaced"} why */
async function showNotice(why) {
  const { NOTICES } = await later(() => import("./screens/notices.js"));
  drawn = null;
  clear("notice");
  root.append(NOTICES[why]());
}
