// Building blocks. Strings become text nodes and nothing else, so no text is ever read as markup.

/** An element, like h("button.send", { onclick }, "Send"). Empty children are left out. */
export function h(selector, properties = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = Object.assign(document.createElement(tag), properties);
  element.classList.add(...classes);
  element.append(...children.flat().filter(Boolean));
  return element;
}

const drawn = new WeakMap();

/** Refill an element, but only if `data` has changed: a redraw would lose a click under way. */
export function redraw(element, data, children) {
  const key = JSON.stringify(data);
  if (drawn.get(element) === key) return;
  drawn.set(element, key);
  element.replaceChildren(...children().filter(Boolean));
}

/** Number 0 is the bot. */
export function avatar({ number, name }) {
  if (number === 0) return h("img.avatar", { src: "/static/logo.svg", alt: "" });
  return h(`span.avatar.colour-${number}`, { ariaHidden: "true" }, [...name][0].toUpperCase());
}

export function symbolButton(className, symbol, label, onclick) {
  return h("button", { className, title: label, ariaLabel: label, onclick }, symbol);
}

export function badge(count) {
  return count > 0 && h("span.badge.primary", { title: "Unread messages" }, String(count));
}
