/** Starts the page. Its player's clock may run once it has connected, so that comes last. */

import { run } from "./app.js";
import { guardPresses } from "./presses.js";
import { Socket } from "./socket.js";
import { initData, joinTelegram, likelyLanguage, onClientEvent } from "./telegram.js";
import { speak } from "./words.js";

const socket = new Socket(initData);

// Each of the two knows ways of hiding the page that the other does not.
let minimised = false;
const reportVisibility = () => socket.setVisible(!minimised && !document.hidden);
document.addEventListener("visibilitychange", reportVisibility);
onClientEvent("visibility_changed", ({ is_visible }) => {
  minimised = !is_visible;
  reportVisibility();
});

guardPresses();
// A screen reader only clicks, and a phone's keyboard may only cause input.
for (const type of ["pointerdown", "keydown", "click", "input"])
  addEventListener(type, (event) => event.isTrusted && socket.touch(), true);

addEventListener("stop", () => socket.close());
joinTelegram();
speak(likelyLanguage()).then(() => run(socket));
