/** One opening of the app. It is kept in the page's history entry, which outlasts a reload. */

/** @param {string} name */
const meta = (name) => document.querySelector(`meta[name=${name}]`)?.getAttribute("content") ?? "";

/** The version of this page's files. */
export const version = meta("version");
/** With a table's token added, the link that seats a person through the bot's chat. */
export const invitation = meta("invitation");

/** Whether the link that opened the app has yet to be followed. */
export const isFresh = () => !history.state?.arrived;

/** Called once a frame is drawn. It also forgets the reloads that boot.js has counted. */
export function arrive() {
  if (isFresh() || history.state.reloads) history.replaceState({ arrived: true }, "");
}
