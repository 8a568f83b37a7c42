/** Starts the page. It connects last, since the player's clock may run from then on. */

import { run } from "./app.js";
import { socket, words } from "./prepare.js";
import { guardPresses } from "./presses.js";

guardPresses();
// Signs of a person. A screen reader fires only click, and a phone's keyboard may fire only input.
for (const type of ["pointerdown", "keydown", "click", "input"])
  addEventListener(type, (event) => event.isTrusted && socket.touch(), true);

words.then(() => run(socket));
