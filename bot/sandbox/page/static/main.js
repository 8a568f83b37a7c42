// The client: it is one person at a time, and draws whatever the server says that they see.

import { Chat } from "./chat.js";
import { confirm } from "./dialogs.js";
import { drawPeople } from "./people.js";
import { Phones } from "./phones.js";
import { post, watch } from "./server.js";
import { keepTicking } from "./times.js";

class Client {
  view = null;
  #chats = { group: new Chat("group", this), private: new Chat("private", this) };
  #phones = new Phones();
  #open = "private"; // a phone has room for only one
  #stopWatching = () => {};

  /** The URL path of the person whose chats are on the screen. */
  get path() {
    return `/people/${this.view.me.number}`;
  }

  /** The number stays in the address, so that each tab can be someone else. */
  become(number) {
    const offline = document.querySelector("#offline");
    let fresh = true;
    history.replaceState(null, "", `#${number}`);
    this.#stopWatching();
    this.#stopWatching = watch(number, {
      onView: (view) => {
        if (fresh) Object.values(this.#chats).forEach((chat) => chat.clear());
        fresh = false;
        if (!offline.hidden) this.#phones.relaunch(view);
        offline.hidden = true;
        this.view = view;
        this.draw();
      },
      onLost: () => {
        fresh = true;
        offline.hidden = false;
      },
      onStranger: () => this.become(1),
    });
  }

  open(side) {
    this.#open = side;
    this.draw();
  }

  draw() {
    if (!this.view) return;
    document.title = `${this.view.me.name} · Durak sandbox`;
    drawPeople(this);
    this.#phones.draw(this.view);
    for (const [side, chat] of Object.entries(this.#chats))
      chat.draw(this.view, side === this.#open);
  }

  openApp(app, { number } = this.view.me) {
    return this.#phones.open(this.view.people[number - 1], app);
  }

  async follow(link, person = this.view.me) {
    const url = new URL(link.includes("://") ? link : `https://${link}`);
    if (url.host === "t.me" && url.pathname.startsWith("/share")) return this.#share(url);
    if (url.searchParams.has("startgroup") && !(await this.#pickGroup())) return;
    const { side, app } = await post(`/people/${person.number}/follow`, { url: link });
    if (app) return this.openApp(app, person);
    return side ? this.open(side) : leaveFor(url);
  }

  /** Telegram would ask which chat to type in. Here the group is the only choice. */
  typeInline(query) {
    this.open("group");
    return this.#chats.group.inline.begin(query);
  }

  #pickGroup() {
    const { group, private: bot } = this.view.chats;
    return confirm("Choose a group", `Start ${bot.title} in ${group.title}?`, "Start there");
  }

  #share({ searchParams }) {
    const words = [searchParams.get("url"), searchParams.get("text")].filter(Boolean);
    this.#chats.group.composer.draft(words.join(" "));
    this.open("group");
  }
}

async function leaveFor(url) {
  if (!["http:", "https:"].includes(url.protocol)) throw new Error("The sandbox cannot open that.");
  if (await confirm("Leave the sandbox?", url.href, "Open")) open(url, "_blank", "noreferrer");
}

function numberInAddress() {
  return /^#\d$/.test(location.hash) ? Number(location.hash.slice(1)) : 1;
}

const client = new Client();
client.become(numberInAddress());
addEventListener("hashchange", () => client.become(numberInAddress()));
new ResizeObserver(() => client.draw()).observe(document.querySelector(".chats"));
keepTicking();
