/** Shows the screen that the server's newest frame asks for. */

/** @import {Ask, Frame} from "./protocol.js" */
/** @import {Socket} from "./socket.js" */
/** @import {Table} from "./table/table.js" */
import { preparePaintings } from "./art/cards.js";
import { applyDevice, cue } from "./device.js";
import { button, byId, closeSheet, el, refill, setScreenBack, toast } from "./dom.js";
import { emblem, Home } from "./home.js";
import { lobby } from "./lobby.js";
import { askForWriteAccessOnce, initData } from "./telegram.js";
import { say, speak } from "./words.js";

/** What the first screen gets to itself. */
const FIRST_SCREEN_MS = 500;

const root = byId("screen");

// The other screens do not wait for the table's code.
const tableCode = import("./table/table.js");

/** @type {Table | Home | null} */
let screen = null;

/** @param {Socket} socket */
export function run(socket) {
  applyDevice();
  if (!initData) return showNotice(say("open_from_chat"));

  /** @type {Ask} */
  const ask = async (type, fields) => {
    const answer = await socket.ask(type, fields);
    if (answer.reason) toast(answer.reason);
    if (answer.reason && !answer.ok) cue("refused");
    return answer;
  };
  let shown = Promise.resolve();
  const onFrame = () => {
    const { frame } = socket;
    if (!frame) return;
    const next = async () => {
      await Promise.all([speak(frame.me.language), frame.type === "table" && tableCode]);
      socket.acknowledge();
      await show(frame, ask);
    };
    shown = shown.then(next).catch(console.error);
  };
  socket.addEventListener("frame", onFrame);
  socket.addEventListener("status", () => showStatus(socket));
  onFrame();
  tableCode.then(() => setTimeout(preparePaintings, FIRST_SCREEN_MS));
  showStatus(socket);
}

/** @param {Frame} frame @param {Ask} ask */
async function show(frame, ask) {
  if (!frame.me.reachable) askForWriteAccessOnce();
  const theme = frame.type === "table" ? frame.theme : frame.me.theme;
  if (root.dataset.theme !== theme) root.dataset.theme = theme;
  if (frame.type === "table") {
    const { Table } = await tableCode;
    if (screen instanceof Table && screen.id === frame.table) screen.receive(frame);
    else enter("table", () => new Table(root, frame, ask));
  } else if (frame.type === "home") {
    if (screen instanceof Home) screen.receive(frame);
    else enter("home", () => new Home(root, frame, ask));
  } else {
    if (root.dataset.screen !== "lobby") enter("lobby");
    refill(root, lobby(frame, ask));
  }
  if (frame.alert) toast(frame.alert);
}

/** @param {string} name @param {() => Table | Home} [create] */
function enter(name, create) {
  screen?.close();
  closeSheet();
  if (name === "table") byId("toasts").replaceChildren();
  setScreenBack(null);
  root.replaceChildren();
  root.dataset.screen = name;
  screen = create?.() ?? null;
}

/** @param {Socket} socket */
function showStatus(socket) {
  byId("connection").textContent = socket.status === "lost" ? say("reconnecting") : "";
  if (socket.status === "expired") showNotice(say("expired"));
  if (socket.status === "replaced") {
    const takeOver = button(say("play_here"), () => socket.connect(), "gold");
    showNotice(say("replaced"), takeOver);
  }
}

/** @param {string} text @param {HTMLElement} [action] */
function showNotice(text, action) {
  enter("notice");
  root.append(el("div.notice.felt", emblem("JQKA"), el("p", { role: "alert" }, text), action));
}
