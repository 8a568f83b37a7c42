// The input field, with its command menu and the message being replied to.

import { h, redraw } from "./dom.js";
import { quotation } from "./message.js";

export class Composer {
  #form;
  #chat;
  #input;
  #commands = [];
  #suffix = "";
  #menuOpen = false;
  #replyTo = 0;

  constructor(form, chat) {
    this.#form = form;
    this.#chat = chat;
    this.#input = this.#part("input");
    form.onsubmit = (event) => {
      event.preventDefault();
      this.#send(this.#input.value);
    };
    form.addEventListener("keydown", (event) => event.key === "Escape" && this.#dismiss());
    this.#part(".menu").onclick = () => this.#showMenu(this.#part(".commands").hidden);
    this.#part(".replying button").onclick = () => this.#dismiss();
    this.#input.oninput = () => this.#showMenu(this.#input.value.startsWith("/"));
    addEventListener(
      "pointerdown",
      (event) => form.contains(event.target) || this.#showMenu(false),
    );
  }

  /** In a group, `suffix` addresses a command to the bot. */
  draw({ commands, menuButton }, suffix) {
    this.#commands = commands;
    this.#suffix = suffix;
    this.#showMenu(this.#menuOpen);

    const app = this.#part(".app");
    app.hidden = !menuButton.web_app;
    app.onclick = () => this.#chat.press(null, menuButton);
    redraw(app, menuButton, () => [menuButton.text]);
    // Beside a button that opens a Mini App, the commands' button shrinks to a slash.
    const label = app.hidden ? "Menu" : "/";
    redraw(this.#part(".menu"), label, () => [label]);
  }

  replyTo(message) {
    this.#replyTo = message.id;
    this.#part(".quote").replaceWith(quotation(message));
    this.#part(".replying").hidden = false;
    this.#input.focus();
  }

  draft(text) {
    this.#input.value = text;
    this.#dismiss();
  }

  #send(text) {
    if (!text.trim()) return;
    this.#chat.say(text, this.#replyTo);
    this.draft("");
  }

  #dismiss() {
    this.#replyTo = 0;
    this.#part(".replying").hidden = true;
    this.#showMenu(false);
  }

  #showMenu(open) {
    const typed = this.#input.value.startsWith("/") ? this.#input.value.slice(1).toLowerCase() : "";
    const matching = this.#commands.filter(({ command }) => command.startsWith(typed));
    this.#menuOpen = open;
    this.#part(".commands").hidden = !open || matching.length === 0;
    redraw(this.#part(".commands"), matching, () => matching.map((entry) => this.#entry(entry)));
  }

  #entry({ command, description }) {
    const onclick = () => this.#send(`/${command}${this.#suffix}`);
    return h("button", { type: "button", onclick }, h("b", {}, `/${command}`), description);
  }

  #part(selector) {
    return this.#form.querySelector(selector);
  }
}
