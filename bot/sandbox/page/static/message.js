// One message: a bubble with its buttons, or a notice in the middle of the chat.

import { enlarge } from "./dialogs.js";
import { avatar, h, redraw, symbolButton } from "./dom.js";
import { richText } from "./text.js";
import { clock } from "./times.js";

export class Message {
  #chat;
  #bubble = h("div.bubble");
  #keyboard = h("div.keyboard");
  // One element for all its pictures: a browser shows the old until the new has loaded.
  #photo = h("img.photo", { alt: "Photo", onclick: () => enlarge(this.#photo.src) });

  constructor(chat, { notice, own, sender }) {
    this.#chat = chat;
    if (notice) {
      this.element = h("p.notice");
    } else {
      const body = h("div.body", {}, this.#bubble, this.#keyboard);
      this.element = h(own ? "article.own" : "article", {}, avatar(sender), body);
    }
  }

  draw(message) {
    if (message.notice) return redraw(this.element, message, () => this.#notice(message));
    const { buttons, ...content } = message;
    redraw(this.#bubble, [content, this.#chat.language], () => this.#content(message));
    redraw(this.#keyboard, buttons, () => buttons.map((row) => this.#row(message, row)));
  }

  #notice({ notice, receipt }) {
    const onclick = () => this.#chat.showReceipt(notice, receipt);
    return [notice, receipt && h("button", { onclick }, "Receipt")];
  }

  #content(message) {
    const { sender, quote, photo, file, invoice, date, via } = message;
    const chat = this.#chat;
    if (photo && this.#photo.getAttribute("src") !== photo) this.#photo.src = photo;
    return [
      h(`div.sender.colour-${sender.number}`, {}, sender.name),
      via && h("small", {}, `via @${via}`),
      quote && quotation(quote, () => chat.reveal(quote.id)),
      photo && this.#photo,
      file && attachment(file),
      invoice && h("div.invoice", {}, h("b", {}, invoice.title), `⭐${invoice.stars} · Invoice`),
      h("div.text", {}, richText(message, chat), h("span.sent", {}, clock(date))),
      symbolButton("reply", "↩\ufe0e", "Reply", () => chat.composer.replyTo(message)),
    ];
  }

  #row(message, row) {
    const buttons = row.map((button) => this.#button(message, button));
    return h("div", {}, buttons);
  }

  #button(message, button) {
    const element = h("button", { className: button.style ?? "plain" }, button.text);
    if (button.url) element.classList.add("link");
    if (button.web_app) element.classList.add("opens-app");
    element.onclick = async () => {
      element.ariaBusy = "true";
      await this.#chat.press(message, button);
      element.ariaBusy = null;
    };
    return element;
  }
}

export function quotation({ sender, text }, onclick) {
  const lines = [h("b", {}, sender.name), h("span", {}, text || "Attachment")];
  return h(`div.quote.colour-${sender.number}`, { onclick }, lines);
}

function attachment({ name, size, url }) {
  const weight = size < 1024 ? `${size} B` : `${(size / 1024).toFixed(1)} KB`;
  const label = h("span", {}, h("b", {}, name), h("small", {}, weight));
  return h("a.file.row", { href: url, download: name }, h("span.avatar", {}, "↓"), label);
}
