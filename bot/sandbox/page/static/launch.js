// The address at which a Telegram client opens a Mini App, with the launch data in its fragment.

import { post } from "./server.js";

// The colours of Telegram's theme that the Mini App reads, each as [light, dark].
const THEME = {
  bg_color: ["#ffffff", "#17212b"],
  secondary_bg_color: ["#f0f3f6", "#232e3c"],
  text_color: ["#14202b", "#f5f5f5"],
};

/** `person` is the path of the one who opens it. */
export async function launchAddress(person, { url, startParam = "" }, dark) {
  const { initData } = await post(`${person}/launch`, { start_param: startParam });
  const theme = Object.entries(THEME).map(([name, shades]) => [name, shades[Number(dark)]]);
  const address = new URL(url);
  if (startParam) address.searchParams.set("tgWebAppStartParam", startParam);
  address.hash = new URLSearchParams({
    tgWebAppData: initData,
    tgWebAppVersion: "8.0",
    tgWebAppPlatform: "sandbox",
    tgWebAppThemeParams: JSON.stringify(Object.fromEntries(theme)),
  });
  return address.href;
}
