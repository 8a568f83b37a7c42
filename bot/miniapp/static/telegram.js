/** The Telegram client around the page. Nothing waits for its script, and all of it is optional. */

/** @typedef {typeof import("@twa-dev/sdk").default} WebApp */

const SCRIPT = "https://telegram.org/js/telegram-web-app.js";
const COLOURS = ["bg_color", "secondary_bg_color", "text_color"];
const launch = new URLSearchParams(location.hash.slice(1));

export const initData = launch.get("tgWebAppData") ?? "";

/** @type {WebApp | undefined} */
let client;
/** @type {(() => void) | null} */
let goBack = null;
let wantsWriteAccess = false;

/** The client, if it is at least this version. @param {string} version */
const since = (version) => (client?.isVersionAtLeast(version) ? client : undefined);

/** @param {string | null} json @returns {Record<string, string>} */
function parsed(json) {
  try {
    return JSON.parse(json ?? "") ?? {};
  } catch {
    return {};
  }
}

/** A guess that lets the words load before the server has named the player's language. */
export function likelyLanguage() {
  return parsed(new URLSearchParams(initData).get("user")).language_code || navigator.language;
}

/** @param {string} colour Like `#17212b`. */
function isDark(colour) {
  const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  return 0.3 * red + 0.59 * green + 0.11 * blue < 128;
}

/** @param {Record<string, string>} theme */
function applyTheme(theme) {
  const root = document.documentElement;
  const dark = theme.bg_color
    ? isDark(theme.bg_color)
    : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.scheme = dark ? "dark" : "light";
  for (const name of COLOURS) root.style.setProperty(`--${name}`, theme[name] ?? "");
}

/** @param {(active: boolean) => void} onActive Told when the app is minimised or brought back. */
export function joinTelegram(onActive) {
  applyTheme(parsed(launch.get("tgWebAppThemeParams")));
  if (!initData || launch.get("tgWebAppPlatform") === "sandbox") return;
  const script = Object.assign(document.createElement("script"), { src: SCRIPT, async: true });
  script.addEventListener("load", () => {
    client = Reflect.get(window, "Telegram")?.WebApp;
    if (client) setUp(client, onActive);
  });
  document.head.append(script);
}

/** @param {WebApp} app @param {(active: boolean) => void} onActive */
function setUp(app, onActive) {
  app.ready();
  app.expand();
  app.onEvent("themeChanged", () => applyTheme({ ...app.themeParams }));
  since("6.1")?.setHeaderColor("secondary_bg_color");
  since("6.1")?.BackButton.onClick(() => goBack?.());
  since("7.7")?.disableVerticalSwipes();
  since("8.0")?.onEvent("activated", () => onActive(true));
  since("8.0")?.onEvent("deactivated", () => onActive(false));
  setBack(goBack);
  if (wantsWriteAccess) since("6.9")?.requestWriteAccess();
}

/** @param {(() => void) | null} action What Telegram's back button does; null hides it. */
export function setBack(action) {
  goBack = action;
  since("6.1")?.BackButton[action ? "show" : "hide"]();
}

export function askForWriteAccessOnce() {
  if (!wantsWriteAccess) since("6.9")?.requestWriteAccess();
  wantsWriteAccess = true;
}

/** @param {"light" | "medium" | "heavy" | "success" | "warning" | "error"} kind */
export function vibrate(kind) {
  const haptics = since("6.1")?.HapticFeedback;
  if (kind === "light" || kind === "medium" || kind === "heavy") haptics?.impactOccurred(kind);
  else haptics?.notificationOccurred(kind);
}

/** Opens Telegram's list of chats to send `link` to, and says whether it could. @param {string} link */
export function share(link) {
  const app = since("6.1");
  app?.openTelegramLink(`https://t.me/share/url?url=${encodeURIComponent(link)}`);
  return Boolean(app);
}
