// Mini Apps, each in a frame of its own beside the chats. A person has at most one open.

import { avatar, h } from "./dom.js";
import { launchAddress } from "./launch.js";
import { post } from "./server.js";

const SIZES = {
  "320 × 568": [320, 568],
  "390 × 844": [390, 844],
  "844 × 390": [844, 390],
  "1100 × 700": [1100, 700],
};
// "Fit" is this, cut down to the window. The other sizes stay exact, and are drawn smaller.
const FULL_SIZE = SIZES["390 × 844"];

export class Phones {
  #shelf = document.querySelector("#phones");
  #open = new Map();

  constructor() {
    const fitAll = () => this.#open.forEach((phone) => phone.fit());
    new ResizeObserver(fitAll).observe(this.#shelf.parentElement);
  }

  /** `app` has the `url`, and the `startParam` of the link that led to it. */
  async open(person, app) {
    if (!this.#open.has(person.number)) {
      const phone = new Phone(person, () => this.#close(person.number));
      this.#open.set(person.number, phone);
      this.#shelf.append(phone.element);
    }
    await this.#launch(person.number, app);
  }

  draw({ people }) {
    for (const person of people) this.#open.get(person.number)?.draw(person);
  }

  /** A restarted sandbox has a new token, so each open app needs newly signed launch data. */
  relaunch({ mainApp }) {
    for (const number of this.#open.keys()) this.#launch(number, { url: mainApp }).catch(() => {});
  }

  async #launch(number, app) {
    try {
      await this.#open.get(number).launch(app);
    } catch (error) {
      this.#close(number);
      throw error;
    }
  }

  #close(number) {
    this.#open.get(number)?.element.remove();
    this.#open.delete(number);
  }
}

class Phone {
  element = document.querySelector("#phone").content.firstElementChild.cloneNode(true);
  #path;
  #title;
  #app;
  #dark = matchMedia("(prefers-color-scheme: dark)").matches;

  constructor(person, close) {
    this.#path = `/people/${person.number}`;
    this.#title = this.element.ariaLabel = `${person.name}'s app`;
    this.#part("header").prepend(avatar(person));
    this.#part(".title b").textContent = person.name;
    this.#part("select").append(...Object.keys(SIZES).map((name) => h("option", {}, name)));
    this.#part("select").onchange = () => this.fit();
    this.#part(".close").onclick = close;
    // With the sandbox stopped these two do nothing, and the page already says why.
    this.#part(".scheme").onclick = () => this.launch(this.#app, !this.#dark).catch(() => {});
    this.#part(".access button").onclick = () => post(`${this.#path}/allow`).catch(() => {});
    this.draw(person);
  }

  draw({ reachable }) {
    if (this.#part(".access").hidden === reachable) return;
    this.#part(".access").hidden = reachable;
    this.fit();
  }

  /** Always in a new iframe: the old one would not reload for a change of fragment alone. */
  async launch(app, dark = this.#dark) {
    this.fit();
    const src = await launchAddress(this.#path, app, dark);
    const frame = h("iframe", { src, title: this.#title, allow: "autoplay; clipboard-write" });
    [this.#app, this.#dark] = [app, dark];
    this.element.classList.toggle("dark", dark);
    this.#part(".scheme").ariaPressed = String(dark);
    this.#part(".screen").replaceChildren(frame);
    this.element.scrollIntoView({ block: "nearest", inline: "nearest" });
    frame.focus();
  }

  fit() {
    if (!this.element.isConnected) return;
    const [roomAcross, roomDown] = this.#room();
    const [width, height] = SIZES[this.#part("select").value] ?? [
      Math.min(FULL_SIZE[0], roomAcross),
      Math.min(FULL_SIZE[1], roomDown),
    ];
    const { style } = this.element;
    style.setProperty("--width", `${width}px`);
    style.setProperty("--height", `${height}px`);
    style.setProperty("--scale", Math.min(1, roomAcross / width, roomDown / height));
  }

  /** The largest screen that shows whole, beside the least that the chats need. */
  #room() {
    const [shelf, screen] = [this.element.parentElement, this.#part(".screen")];
    const pixels = (element, property) => parseFloat(getComputedStyle(element)[property]);
    const chats = pixels(shelf.previousElementSibling, "minWidth");
    const margin = pixels(shelf, "paddingRight");
    return [
      shelf.parentElement.clientWidth - chats - margin - 2 * pixels(this.element, "borderLeftWidth"),
      shelf.offsetHeight - margin - (this.element.offsetHeight - screen.offsetHeight),
    ];
  }

  #part(selector) {
    return this.element.querySelector(selector);
  }
}
