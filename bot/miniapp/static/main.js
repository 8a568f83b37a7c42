/** Starts the page. Its player's clock may run once it has connected, so that comes last. */

import { run } from "./app.js";
import { socket, words } from "./prepare.js";
import { guardPresses } from "./presses.js";

guardPresses();
// A screen reader only clicks, and a phone's keyboard may only cause input.
for (const type of ["pointerdown", "keydown", "click", "input"])
  addEventListener(type, (event) => event.isTrusted && socket.touch(), true);

words.then(() => run(socket));
