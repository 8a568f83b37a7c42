// Inline mode: what the bot offers while its name is typed at the start of a message.

import { h } from "./dom.js";

export class InlineResults {
  bot = "";
  #input;
  #list;
  #chat;

  constructor(form, chat) {
    this.#input = form.querySelector("input");
    this.#list = form.querySelector(".results");
    this.#chat = chat;
    this.#input.addEventListener("input", () => this.#ask());
    form.addEventListener("submit", () => this.close());
    form.addEventListener("keydown", (event) => event.key === "Escape" && this.close());
  }

  /** Type the bot's name, as a button may ask. */
  begin(query) {
    this.#input.value = `@${this.bot} ${query}`;
    this.#input.focus();
    return this.#ask();
  }

  close() {
    this.#list.hidden = true;
  }

  async #ask() {
    const typed = this.#input.value;
    const [name, ...words] = typed.split(" ");
    if (name.toLowerCase() !== `@${this.bot.toLowerCase()}`) return this.close();
    const offer = await this.#chat.query(words.join(" "));
    if (!offer || typed !== this.#input.value) return;
    const { articles, button } = offer;
    const entries = articles.map(({ title, description }, index) =>
      this.#entry(title, description, () => this.#chat.pick(index)),
    );
    if (button) entries.unshift(this.#entry(button.text, "", () => this.#chat.follow(button.url)));
    this.#list.replaceChildren(...entries);
    this.#list.hidden = entries.length === 0;
  }

  #entry(title, description, act) {
    const onclick = () => {
      this.#input.value = "";
      this.close();
      act();
    };
    return h("button", { type: "button", onclick }, h("b", {}, title), description);
  }
}
