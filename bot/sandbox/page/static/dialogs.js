// Alerts, questions and the enlarged photo.

import { h } from "./dom.js";

/** Resolves to whether the person chose `yes`. Without `no`, there is nothing else to choose. */
export function ask({ title, body, yes = "OK", no }) {
  const dialog = h("dialog");
  const buttons = h(
    "footer",
    {},
    no && h("button", { type: "button", onclick: () => dialog.close() }, no),
    h("button", { value: "yes" }, yes),
  );
  dialog.append(h("form", { method: "dialog" }, title && h("h2", {}, title), body, buttons));
  return show(dialog);
}

export function tell(text) {
  return ask({ body: h("p", {}, text) });
}

export function confirm(title, text, yes) {
  return ask({ title, body: h("p", {}, text), yes, no: "Cancel" });
}

export function enlarge(src) {
  const picture = h("img", { src, alt: "Photo" });
  const dialog = h("dialog.picture", { onclick: () => dialog.close() }, picture);
  return show(dialog);
}

function show(dialog) {
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    };
  });
}
