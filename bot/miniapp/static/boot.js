/**
 * Handles a page that cannot run. The server inlines this in index.html, so it needs no request,
 * and it uses only syntax that far older browsers know than the modules need.
 *
 * The modules send it the events "outdated" and "broken" on `window`; it sends them "stop".
 */
(() => {
  const RETRY_MS = 1500;
  const MOST_RELOADS = 3;
  let stopped = false;

  const pause = () => new Promise((resolve) => setTimeout(resolve, RETRY_MS));

  /** @param {string} address */
  async function download(address) {
    const response = await fetch(address, { cache: "no-cache" });
    if (!response.ok) throw new Error(`${address} answers ${response.status}`);
    return response.text();
  }

  /** @template T @param {() => Promise<T>} attempt @returns {Promise<T>} */
  const retry = (attempt) => attempt().catch(() => pause().then(() => retry(attempt)));

  async function downloadNewestPage() {
    const files = (await download(location.pathname)).match(/v\/\w+\/[\w/]+\.(js|css)/g);
    if (!files) throw new Error("The address serves another page");
    await Promise.all(files.map(download));
  }

  /**
   * A browser never refetches a failed module, so only a reload helps. A reload that fails would
   * leave the browser's error page, so first wait until every file can be downloaded.
   */
  async function reload() {
    const reloads = Object(history.state).reloads || 0;
    if (reloads >= MOST_RELOADS) return leaveToChat();
    if (!stop()) return;
    if (reloads) await pause();
    await retry(downloadNewestPage);
    history.replaceState(Object.assign({}, history.state, { reloads: reloads + 1 }), "");
    location.reload();
  }

  async function leaveToChat() {
    if (!stop()) return;
    const language = document.documentElement.lang || launchLanguage();
    const words = await retry(() => download(`words/${language}`).then(JSON.parse));
    const notice = document.createElement("p");
    notice.className = "apology";
    notice.lang = language;
    notice.setAttribute("role", "alert");
    notice.textContent = words.cannot_run;
    document.body.textContent = "";
    document.body.appendChild(notice);
  }

  function launchLanguage() {
    const data = new URLSearchParams(location.hash.slice(1)).get("tgWebAppData") || "";
    const named = /"language_code": ?"([\w-]+)"/.exec(new URLSearchParams(data).get("user") || "");
    return named ? named[1] : navigator.language;
  }

  /** Tells the modules to close the socket, so the chat takes over. False if already stopped. */
  function stop() {
    if (stopped) return false;
    stopped = true;
    document.documentElement.setAttribute("data-stopped", "");
    return dispatchEvent(new Event("stop"));
  }

  /** Probes the listener option `signal`, which came with the oldest supported Safari and Chrome. */
  function isNewEnough() {
    let read = false;
    const get = () => {
      read = true;
    };
    addEventListener("probe", () => {}, Object.defineProperty({}, "signal", { get }));
    return read;
  }

  /** @param {ErrorEvent} event */
  function onError({ target, filename }) {
    const ours = `${location.origin}${location.pathname}v/`;
    if (target instanceof HTMLScriptElement && target.src.startsWith(ours)) reload();
    else if (target instanceof HTMLLinkElement && target.rel === "stylesheet") reload();
    else if (String(filename).startsWith(ours)) leaveToChat();
  }

  addEventListener("error", onError, true);
  addEventListener("outdated", reload);
  addEventListener("broken", leaveToChat);
  if (!isNewEnough()) leaveToChat();
})();
