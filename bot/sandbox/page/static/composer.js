// The input field, with its command menu and the message being replied to.

import { h, redraw } from "./dom.js";
import { quotation } from "./message.js";

export class Composer {
  #input;
  #menu;
  #menuButton;
  #appButton;
  #replying;
  #say;
  #commands = [];
  #suffix = "";
  #menuOpen = false;
  #replyTo = 0;

  constructor(form, say) {
    this.#input = form.querySelector("input");
    this.#menu = form.querySelector(".commands");
    this.#menuButton = form.querySelector(".menu");
    this.#appButton = form.querySelector(".app");
    this.#replying = form.querySelector(".replying");
    this.#say = say;
    form.onsubmit = (event) => {
      event.preventDefault();
      this.#send(this.#input.value);
    };
    form.addEventListener("keydown", (event) => event.key === "Escape" && this.#dismiss());
    this.#menuButton.onclick = () => this.#showMenu(this.#menu.hidden);
    this.#input.oninput = () => this.#showMenu(this.#input.value.startsWith("/"));
    addEventListener(
      "pointerdown",
      (event) => form.contains(event.target) || this.#showMenu(false),
    );
  }

  /** In a group, `suffix` addresses a command to the bot. */
  offer(commands, suffix) {
    this.#commands = commands;
    this.#suffix = suffix;
    this.#showMenu(this.#menuOpen);
  }

  /** A menu button that opens a Mini App leaves the commands only a slash. */
  offerApp({ web_app, text = "" }, open) {
    const label = web_app ? "/" : "Menu";
    Object.assign(this.#appButton, { hidden: !web_app, onclick: open });
    redraw(this.#appButton, text, () => [text]);
    redraw(this.#menuButton, label, () => [label]);
  }

  replyTo(message) {
    const cancel = h(
      "button",
      { type: "button", ariaLabel: "Cancel the reply", onclick: () => this.#dismiss() },
      "×",
    );
    this.#replyTo = message.id;
    this.#replying.replaceChildren(quotation(message), cancel);
    this.#replying.hidden = false;
    this.#input.focus();
  }

  draft(text) {
    this.#input.value = text;
    this.#dismiss();
  }

  #send(text) {
    if (!text.trim()) return;
    this.#say(text, this.#replyTo);
    this.draft("");
  }

  #dismiss() {
    this.#replyTo = 0;
    this.#replying.hidden = true;
    this.#showMenu(false);
  }

  #showMenu(open) {
    const typed = this.#input.value.startsWith("/") ? this.#input.value.slice(1).toLowerCase() : "";
    const matching = this.#commands.filter(({ command }) => command.startsWith(typed));
    this.#menuOpen = open;
    this.#menu.hidden = !open || matching.length === 0;
    redraw(this.#menu, matching, () => matching.map((entry) => this.#entry(entry)));
  }

  #entry({ command, description }) {
    const onclick = () => this.#send(`/${command}${this.#suffix}`);
    return h("button", { type: "button", onclick }, h("b", {}, `/${command}`), description);
  }
}
