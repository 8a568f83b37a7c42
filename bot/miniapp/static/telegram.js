/**
 * The Telegram client around the page, spoken to by the events that core.telegram.org/api/web-events
 * lists. All of it is optional.
 */

/**
 * @typedef {Record<"top" | "right" | "bottom" | "left", number>} Insets
 * @typedef {object} ClientEvents What the client tells the page.
 * @property {{theme_params: Record<string, string>}} theme_changed
 * @property {{is_visible: boolean}} visibility_changed
 * @property {Insets} safe_area_changed
 * @property {Insets} content_safe_area_changed
 * @property {unknown} back_button_pressed
 * @property {{status: "paid" | "cancelled" | "failed" | "pending"}} invoice_closed
 */

/** What the page asks of a client, and the version that each needs. */
const SINCE = {
  ready: "6.0",
  expand: "6.0",
  close: "6.0",
  request_theme: "6.0",
  open_link: "6.0",
  open_tg_link: "6.1",
  open_invoice: "6.1",
  set_header_color: "6.1",
  setup_back_button: "6.1",
  trigger_haptic_feedback: "6.1",
  request_write_access: "6.9",
  setup_swipe_behavior: "7.7",
  request_file_download: "8.0",
  request_safe_area: "8.0",
  request_content_safe_area: "8.0",
};
const COLOURS = ["bg_color", "secondary_bg_color", "text_color"];
const launch = new URLSearchParams(location.hash.slice(1));
const version = launch.get("tgWebAppVersion") ?? "6.0";
const root = document.documentElement;

export const initData = launch.get("tgWebAppData") ?? "";
export const startParam = new URLSearchParams(initData).get("start_param") ?? "";

const client = new EventTarget();
/** @type {(() => void) | null} */
let goBack = null;
let askedForWriteAccess = false;

/** @param {keyof typeof SINCE} name */
export function clientCan(name) {
  if (!initData || launch.get("tgWebAppPlatform") === "sandbox") return false;
  return version.localeCompare(SINCE[name], "en", { numeric: true }) >= 0;
}

/** @param {keyof typeof SINCE} name @param {object} [eventData] */
function post(name, eventData = {}) {
  if (!clientCan(name)) return;
  const eventType = `web_app_${name}`;
  const native = Reflect.get(window, "TelegramWebviewProxy");
  if (native) native.postEvent(eventType, JSON.stringify(eventData));
  else parent.postMessage(JSON.stringify({ eventType, eventData }), "*");
}

/** @template {keyof ClientEvents} T @param {T} type @param {(data: ClientEvents[T]) => void} listener */
export function onClientEvent(type, listener) {
  client.addEventListener(type, (event) => listener(/** @type {CustomEvent} */ (event).detail));
}

/** Native clients call a global function, by either of two names. Web clients post a message. */
function listen() {
  /** @param {string} type @param {unknown} detail */
  const receiveEvent = (type, detail) => client.dispatchEvent(new CustomEvent(type, { detail }));
  const receiver = { receiveEvent };
  Object.assign(window, { Telegram: { WebView: receiver }, TelegramGameProxy: receiver });
  addEventListener("message", ({ source, data }) => {
    const { eventType, eventData } = parsed(data);
    if (source === parent && eventType) receiveEvent(eventType, eventData);
  });
}

export function joinTelegram() {
  applyTheme(parsed(launch.get("tgWebAppThemeParams")));
  listen();
  onClientEvent("theme_changed", ({ theme_params }) => applyTheme(theme_params));
  onClientEvent("safe_area_changed", (insets) => applyInsets("safe-area", insets));
  onClientEvent("content_safe_area_changed", (insets) => applyInsets("content-safe-area", insets));
  onClientEvent("back_button_pressed", () => goBack?.());
  post("ready");
  post("expand");
  post("set_header_color", { color_key: "secondary_bg_color" });
  post("setup_swipe_behavior", { allow_vertical_swipe: false });
  post("request_theme");
  post("request_safe_area");
  post("request_content_safe_area");
}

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
function applyTheme(theme = {}) {
  const dark = theme.bg_color
    ? isDark(theme.bg_color)
    : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.scheme = dark ? "dark" : "light";
  for (const name of COLOURS) root.style.setProperty(`--${name}`, theme[name] ?? "");
}

/** @param {string} area @param {Insets} insets */
function applyInsets(area, insets) {
  for (const [side, pixels] of Object.entries(insets))
    root.style.setProperty(`--tg-${area}-inset-${side}`, `${pixels}px`);
}

/** @param {(() => void) | null} action What Telegram's back button does; null hides it. */
export function setBack(action) {
  const wasShown = Boolean(goBack);
  goBack = action;
  if (wasShown !== Boolean(action)) post("setup_back_button", { is_visible: !wasShown });
}

export const askForWriteAccess = () => post("request_write_access");

export function askForWriteAccessOnce() {
  if (!askedForWriteAccess) askForWriteAccess();
  askedForWriteAccess = true;
}

/** @param {"light" | "medium" | "heavy" | "success" | "warning" | "error"} kind */
export function vibrate(kind) {
  const feedback = ["light", "medium", "heavy"].includes(kind)
    ? { type: "impact", impact_style: kind }
    : { type: "notification", notification_type: kind };
  post("trigger_haptic_feedback", feedback);
}

/** @param {string} link To t.me. */
export function openLink(link) {
  const { pathname, search } = new URL(link);
  post("open_tg_link", { path_full: pathname + search });
}

/** Resolves with how the payment has ended. @param {string} link @returns {Promise<string>} */
export function openInvoice(link) {
  post("open_invoice", { slug: link.replace(/.*[$/]/, "") });
  return new Promise((resolve) => onClientEvent("invoice_closed", ({ status }) => resolve(status)));
}

/** A web view saves no file by itself. @param {string | undefined} address Relative to the page. */
export function download(address) {
  if (!address) return;
  const { href: url, pathname } = new URL(address, location.href);
  const file_name = pathname.replace(/.*\//, "");
  if (clientCan("request_file_download")) post("request_file_download", { url, file_name });
  else if (clientCan("open_link")) post("open_link", { url });
  else Object.assign(document.createElement("a"), { href: url, download: file_name }).click();
}

export const closeApp = () => post("close");
