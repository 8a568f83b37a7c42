// One side of the page: a chat as the chosen person sees it, and all that they can do in it.

import { Composer } from "./composer.js";
import { ask, confirm, tell } from "./dialogs.js";
import { avatar, badge, h, redraw } from "./dom.js";
import { InlineResults } from "./inline.js";
import { Message } from "./message.js";
import { post } from "./server.js";

const TOAST_MS = 3500;

export class Chat {
  #side;
  #client;
  #tab;
  #pane;
  #messages = new Map();
  #toastTimer;

  /** `side` is "group" or "private". */
  constructor(side, client) {
    this.#side = side;
    this.#client = client;
    [this.#tab, this.#pane] = document.querySelector("#chat").content.cloneNode(true).children;
    this.#pane.id = side;
    this.#tab.id = `${side}-tab`;
    this.#tab.onclick = () => client.open(side);
    this.#part(".start").onclick = () => this.say("/start");
    this.#part(".play").onclick = () => this.#attempt(() => this.#startAndPlay());
    this.composer = new Composer(this.#part("form"), this);
    this.inline = new InlineResults(this.#part("form"), this);
    document.querySelector(".sides").append(this.#tab, this.#pane);
  }

  get language() {
    return this.#client.view.me.language;
  }

  // Drawing

  draw({ chats, bot, me, mainApp }, open) {
    const chat = chats[this.#side];
    const inGroup = this.#side === "group";
    this.#tab.ariaCurrent = String(open);
    this.#pane.classList.toggle("open", open);
    this.#part(".welcome").hidden = this.#part(".start").hidden = chat.started;
    this.#part("form").hidden = !chat.started;
    this.#part(".play").hidden = !mainApp;
    this.composer.draw(chat, inGroup ? `@${bot}` : "");
    this.inline.bot = bot;
    this.#drawMessages(chat.messages);

    const inSight = this.#pane.offsetParent !== null;
    const subtitle = inGroup
      ? `group · ${chat.subtitle}`
      : `${chat.subtitle} · private to ${me.name}`;
    this.#drawTab(chat.title, subtitle, inSight ? 0 : chat.unread);
    if (inSight && chat.unread) this.#attempt(() => this.#post("read"));
  }

  clear() {
    this.#drawMessages([]);
    this.composer.draft("");
    this.inline.close();
    this.toast("");
  }

  toast(text) {
    clearTimeout(this.#toastTimer);
    this.#part(".toast").textContent = text;
    if (text) this.#toastTimer = setTimeout(() => this.toast(""), TOAST_MS);
  }

  reveal(id) {
    const element = this.#messages.get(id)?.element;
    element?.scrollIntoView({ block: "center", behavior: "smooth" });
    element?.animate({ opacity: [1, 0.4, 1] }, 900);
  }

  #drawTab(title, subtitle, unread) {
    redraw(this.#tab, [title, subtitle, unread], () => [
      avatar({ number: this.#side === "group" ? "group" : 0, name: title }),
      h("span.title", {}, h("b", {}, title), h("small", {}, subtitle)),
      badge(unread),
    ]);
  }

  #drawMessages(messages) {
    const kept = new Set(messages.map(({ id }) => id));
    for (const [id, { element }] of this.#messages) {
      if (kept.has(id)) continue;
      element.remove();
      this.#messages.delete(id);
    }
    for (const message of messages) {
      if (!this.#messages.has(message.id)) {
        this.#messages.set(message.id, new Message(this, message));
        this.#part(".messages").append(this.#messages.get(message.id).element);
      }
      this.#messages.get(message.id).draw(message);
    }
  }

  // Acting

  say(text, replyTo = 0) {
    this.#part(".scroller").scrollTop = 0; // it scrolls from the bottom up
    return this.#attempt(() => this.#post("say", { text, reply_to: replyTo }));
  }

  query(text) {
    return this.#attempt(() => this.#post("query", { text }));
  }

  pick(index) {
    this.#part(".scroller").scrollTop = 0;
    return this.#attempt(() => this.#post("pick", { index }));
  }

  follow(url) {
    return this.#attempt(() => this.#client.follow(url));
  }

  press(message, button) {
    return this.#attempt(async () => {
      if (button.callback_data) return this.#tap(message, button.callback_data);
      if (button.url) return this.#client.follow(button.url);
      if (button.web_app) return this.#client.openApp(button.web_app);
      const query = button.switch_inline_query;
      if (query !== undefined) return this.#client.typeInline(query);
      if (button.pay) return this.#pay(message);
      throw new Error("The sandbox has no use for this kind of button.");
    });
  }

  async showReceipt(notice, { charge, refunded }) {
    const state = refunded ? "It was refunded." : "Telegram can refund it without asking the bot.";
    const body = [h("p", {}, `${notice}. ${state}`), h("code", {}, charge)];
    const choice = refunded ? {} : { yes: "Refund", no: "Close" };
    if ((await ask({ title: "Receipt", body, ...choice })) && !refunded) {
      await this.#attempt(() => post(`${this.#client.path}/refund`, { charge }));
    }
  }

  async #startAndPlay() {
    const { me, mainApp } = this.#client.view;
    await this.#post("say", { text: "/start" });
    await this.#client.openApp({ url: mainApp }, me);
  }

  async #tap({ id }, data) {
    const tapper = this.#client.view.me;
    this.toast("");
    const { text, alert, url } = await this.#post(`${id}/tap`, { data });
    // If the page has switched to another person, follow the tapper's link but hide their toast.
    if (url) return this.#client.follow(url, tapper);
    if (tapper.number !== this.#client.view.me.number) return;
    if (alert && text) tell(text);
    else this.toast(text);
  }

  async #pay({ id, invoice }) {
    const question = `Buy ${invoice.title} for ⭐${invoice.stars}? The Stars here are pretend.`;
    if (!(await confirm("Confirm your purchase", question, "Confirm and pay"))) return;
    const { declined } = await this.#post(`${id}/pay`);
    if (declined) tell(declined);
  }

  async #attempt(action) {
    try {
      return await action();
    } catch (error) {
      this.toast(error.message);
    }
  }

  #post(action, body) {
    return post(`${this.#client.path}/${this.#side}/${action}`, body);
  }

  #part(selector) {
    return this.#pane.querySelector(selector);
  }
}
