/** One opening of the app. It is kept in the page's history entry, which outlasts a reload. */

/** @param {string} name */
const meta = (name) => document.querySelector(`meta[name=${name}]`)?.getAttribute("content") ?? "";

/** The version of this page's files. */
export const version = meta("version");
/** With a table's token added, the link that seats a person through the bot's chat. */
export const invitation = meta("invitation");

/** Whether the link that opened the app has yet to be followed. */
export const isFresh = () => !lastAddress();

/** The screen that was open before a reload. @returns {string | undefined} */
export const lastAddress = () => history.state?.address;

/** Once a page has run for so long, boot.js counts its reloads anew. */
const SOUND_MS = 20_000;

export const forgetReloadsSoon = () =>
  setTimeout(() => history.replaceState({ address: lastAddress() }, ""), SOUND_MS);

/** Notes the screen that is shown. @param {string} address */
export function arrive(address) {
  if (address !== lastAddress()) history.replaceState({ ...history.state, address }, "");
}

/** @type {Promise<unknown> | undefined} */
let styles;

/** Loads a module that a table can start without, and the styles of all such. @template T @param {() => Promise<T>} load @returns {Promise<T>} */
export function later(load) {
  styles ??= new Promise((onload) => {
    const link = { rel: "stylesheet", href: `v/${version}/screens.css`, onload };
    document.head.append(Object.assign(document.createElement("link"), link));
  });
  return Promise.all([load(), styles]).then(
    ([module]) => module,
    () => {
      // A browser never fetches a failed module again. boot.js reloads once the network is back.
      dispatchEvent(new Event("outdated"));
      return new Promise(() => {});
    },
  );
}
