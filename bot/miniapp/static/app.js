/** Shows the screen that the server's newest frame asks for. */

/** @import {Frame} from "./protocol.js" */
/** @import {Ask, Socket} from "./socket.js" */
import { preparePaintings } from "./art/cards.js";
import { applyDevice, cue } from "./device.js";
import { button, byId, refill, toast } from "./dom.js";
import { Home } from "./home.js";
import { lobby } from "./lobby.js";
import { expiredNotice, notice } from "./notices.js";
import { closeSheet, setScreenBack } from "./sheet.js";
import { Table } from "./table/table.js";
import { askForWriteAccessOnce, initData } from "./telegram.js";
import { arrive } from "./visit.js";
import { say, speak } from "./words.js";

/** Card paintings are prepared only after this, so that they do not delay the first screen. */
const FIRST_SCREEN_MS = 500;
/** After this long, a frame is drawn in whatever language is at hand. */
const WORDS_PATIENCE_MS = 1000;

const root = byId("screen");

/** @type {Table | Home | null} */
let screen = null;
/** The language in which the screen was built. */
let language = "";

/** @param {Socket} socket */
export function run(socket) {
  applyDevice();
  if (!initData) return showNotice(notice(say("open_from_chat")));

  /** @type {Ask} */
  const ask = async (request) => {
    const answer = await socket.ask(request);
    if (answer.reason) toast(answer.reason);
    if (answer.reason && !answer.ok) cue("refused");
    return answer;
  };
  let shown = Promise.resolve();
  socket.addEventListener("frame", () => {
    const frame = /** @type {Frame} */ (socket.frame);
    const words = wordsFor(frame, () => ask({ type: "refresh" }));
    const draw = () => show(frame, ask, (seq) => socket.acknowledge(seq));
    shown = Promise.all([shown, words]).then(draw).catch(giveUp);
  });
  socket.addEventListener("status", () => showStatus(socket));
  socket.connect();
  setTimeout(preparePaintings, FIRST_SCREEN_MS);
}

/** @param {Frame} frame @param {() => void} redraw Called if the words arrive after the frame was drawn. */
async function wordsFor(frame, redraw) {
  const words = speak(frame.me.language).then(() => true);
  const patience = new Promise((resolve) => setTimeout(resolve, WORDS_PATIENCE_MS));
  if (!(await Promise.race([words, patience]))) words.then(redraw);
}

/** @param {unknown} error */
function giveUp(error) {
  console.error(error);
  dispatchEvent(new Event("broken"));
}

/** @param {Frame} frame @param {Ask} ask @param {(seq: number) => void} onDrawn */
function show(frame, ask, onDrawn) {
  if (!frame.me.reachable) askForWriteAccessOnce();
  const theme = frame.type === "table" ? frame.theme : frame.me.theme;
  if (root.dataset.theme !== theme) root.dataset.theme = theme;
  if (language !== document.documentElement.lang) enter("");
  if (frame.type === "table") {
    if (screen instanceof Table && screen.id === frame.table) screen.receive(frame);
    else enter("table", () => new Table(root, frame, ask, onDrawn));
  } else if (frame.type === "home") {
    if (screen instanceof Home) screen.receive(frame);
    else enter("home", () => new Home(root, frame, ask));
  } else {
    if (root.dataset.screen !== "lobby") enter("lobby");
    refill(root, lobby(frame, ask));
  }
  // A table first acts out what has happened.
  if (frame.type !== "table") onDrawn(frame.seq);
  if (frame.alert) toast(frame.alert);
  arrive();
}

/** @param {string} name @param {() => Table | Home} [create] */
function enter(name, create) {
  screen?.close();
  closeSheet();
  if (name === "table") byId("toasts").replaceChildren();
  setScreenBack(null);
  root.replaceChildren();
  root.scrollTop = 0;
  root.dataset.screen = name;
  language = document.documentElement.lang;
  screen = create?.() ?? null;
}

/** @param {Socket} socket */
function showStatus(socket) {
  const { status } = socket;
  byId("connection").textContent = ["lost", "outdated"].includes(status) ? say("reconnecting") : "";
  if (status === "outdated") dispatchEvent(new Event("outdated"));
  if (status === "expired") showNotice(expiredNotice());
  if (status === "replaced") {
    const takeOver = button(say("play_here"), () => socket.connect(), "gold");
    showNotice(notice(say("replaced"), takeOver));
  }
}

/** @param {HTMLElement} element */
function showNotice(element) {
  enter("notice");
  root.append(element);
}
