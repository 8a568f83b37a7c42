// The address at which a Telegram client opens a Mini App: all that it says is in the fragment.

import { post } from "./server.js";

// Each colour is [light, dark].
const THEME = {
  bg_color: ["#ffffff", "#17212b"],
  secondary_bg_color: ["#f0f3f6", "#232e3c"],
  header_bg_color: ["#ffffff", "#17212b"],
  bottom_bar_bg_color: ["#ffffff", "#17212b"],
  section_bg_color: ["#ffffff", "#17212b"],
  section_separator_color: ["#dfe4e9", "#101821"],
  section_header_text_color: ["#2481cc", "#6ab3f3"],
  text_color: ["#14202b", "#f5f5f5"],
  hint_color: ["#6b7885", "#93a4b5"],
  subtitle_text_color: ["#6b7885", "#93a4b5"],
  link_color: ["#2481cc", "#6ab3f3"],
  accent_text_color: ["#2481cc", "#6ab3f3"],
  destructive_text_color: ["#d6453f", "#ec5f59"],
  button_color: ["#2481cc", "#3d85c6"],
  button_text_color: ["#ffffff", "#ffffff"],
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
