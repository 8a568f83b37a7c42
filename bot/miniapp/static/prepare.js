/** Starts what has to cross the network, while the rest of the page is still loading. */

import { Socket } from "./socket.js";
import { initData, joinTelegram, likelyLanguage, onClientEvent } from "./telegram.js";
import { speak } from "./words.js";

export const socket = new Socket(initData);
/** @type {import("./socket.js").Ask} */
export const ask = (request) => socket.ask(request);
export const words = speak(likelyLanguage());

if (initData) socket.dial();
joinTelegram();
addEventListener("stop", () => socket.close());

// Listen to both the browser and Telegram: each misses some ways of hiding the page.
let minimised = false;
const reportVisibility = () => socket.setVisible(!minimised && !document.hidden);
document.addEventListener("visibilitychange", reportVisibility);
onClientEvent("visibility_changed", ({ is_visible }) => {
  minimised = !is_visible;
  reportVisibility();
});
