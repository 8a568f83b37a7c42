/** Shows the screen that the server's newest frame asks for. */

/** @import {Ask, Frame} from "./protocol.js" */
/** @import {Socket} from "./socket.js" */
import { applyDevice, cue } from "./device.js";
import { button, byId, closeSheet, el, refill, setScreenBack, toast } from "./dom.js";
import { emblem, Home } from "./home.js";
import { lobby } from "./lobby.js";
import { Table } from "./table/table.js";
import { askForWriteAccessOnce, initData } from "./telegram.js";
import { say, speak } from "./words.js";

const root = byId("screen");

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
  const onFrame = async () => {
    const { frame } = socket;
    if (!frame) return;
    await speak(frame.me.language);
    socket.acknowledge();
    show(frame, ask);
  };
  socket.addEventListener("frame", onFrame);
  socket.addEventListener("status", () => showStatus(socket));
  onFrame();
  showStatus(socket);
}

/** @param {Frame} frame @param {Ask} ask */
function show(frame, ask) {
  if (frame.alert) toast(frame.alert);
  if (!frame.me.reachable) askForWriteAccessOnce();
  const theme = frame.type === "table" ? frame.theme : frame.me.theme;
  if (root.dataset.theme !== theme) root.dataset.theme = theme;
  if (frame.type === "table") {
    if (screen instanceof Table && screen.id === frame.table) screen.receive(frame);
    else enter("table", () => new Table(root, frame, ask));
  } else if (frame.type === "home") {
    if (screen instanceof Home) screen.receive(frame);
    else enter("home", () => new Home(root, frame, ask));
  } else {
    if (root.dataset.screen !== "lobby") enter("lobby");
    refill(root, lobby(frame, ask));
  }
}

/** @param {string} name @param {() => Table | Home} [create] */
function enter(name, create) {
  screen?.close();
  closeSheet();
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
