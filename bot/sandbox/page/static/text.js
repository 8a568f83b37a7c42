// A message's text and entities as DOM. Offsets count UTF-16 units, as JavaScript's strings do.

import { h } from "./dom.js";
import { timeElement } from "./times.js";

// The entities that the bot uses. Any other is drawn as plain text.
const TAGS = { bold: "b", italic: "i", code: "code" };
const LITERAL = new Set(["code", "text_link"]);
// Clients find commands and addresses by themselves, in anyone's text.
const TAPPABLE = /((?<![\p{L}\p{N}/])\/[a-z]\w*(?:@\w+)?|\b(?:https?:\/\/|t\.me\/)\S*[\w/=-])/iu;

/** `chat` gives the reader's language, and takes the taps on commands and links. */
export function richText({ text, entities }, chat) {
  // The server lists entities by where they open, so each comes before those inside it.
  const waiting = [...entities];

  function between(start, end, literal) {
    const plain = (from, to) =>
      literal ? text.slice(from, to) : linked(text.slice(from, to), chat);
    const nodes = [];
    while (waiting[0]?.offset < end) {
      const entity = waiting.shift();
      nodes.push(plain(start, entity.offset));
      start = entity.offset + entity.length;
      const inside = between(entity.offset, start, literal || LITERAL.has(entity.type));
      nodes.push(wrapped(entity, inside, chat));
    }
    return [...nodes, plain(start, end)].flat();
  }

  return between(0, text.length, false);
}

function wrapped(entity, inside, chat) {
  const { type } = entity;
  if (type in TAGS) return h(TAGS[type], {}, inside);
  if (type === "date_time" && entity.date_time_format) {
    return timeElement(entity.unix_time, entity.date_time_format, chat.language);
  }
  if (type === "text_link") {
    const mention = entity.url.startsWith("tg://user");
    return mention ? h("span.mention", {}, inside) : link(inside, () => chat.follow(entity.url));
  }
  return inside;
}

function linked(text, chat) {
  return text.split(TAPPABLE).map((part, index) => {
    if (index % 2 === 0) return part;
    return link(part, () => (part.startsWith("/") ? chat.say(part) : chat.follow(part)));
  });
}

/** It has no href, so no address in a message can be opened behind the page's back. */
function link(inside, onclick) {
  const element = h("a", { role: "link", tabIndex: 0, onclick }, inside);
  element.addEventListener("keydown", (event) => event.key === "Enter" && onclick());
  return element;
}
