/** Starts what has to cross the network, while the rest of the page is still loading. */

import { Socket } from "./socket.js";
import { initData, joinTelegram, likelyLanguage } from "./telegram.js";
import { speak } from "./words.js";

const socket = new Socket(initData);
if (initData) socket.connect();
joinTelegram((active) => socket.setVisible(active));
document.addEventListener("visibilitychange", () => socket.setVisible(!document.hidden));

Promise.all([import("./app.js"), speak(likelyLanguage())]).then(([app]) => app.run(socket));
