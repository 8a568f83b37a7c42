/** The shop. Everything is shown on real cards, and nothing is bought without a second tap. */

/** @import {CoinPack, Premium, Shelf, Ware, Wares} from "../protocol.js" */
import { cardBack, cardFace } from "../art/cards.js";
import { cue } from "../device.js";
import { amount, button, el, icon, toast } from "../dom.js";
import { ask } from "../prepare.js";
import { closeSheet, confirmSheet, sheet } from "../sheet.js";
import { clientCan, openInvoice } from "../telegram.js";
import { number, say } from "../words.js";
import { me, view, viewInSheet } from "./data.js";
import { day, fan, section } from "./parts.js";

export const open = () =>
  view({
    title: say("tab_shop"),
    queries: () => ({ shop: { name: "shop" } }),
    draw: ({ shop }) => [
      premiumPanel(shop.premium),
      ...shop.shelves.map((wares) =>
        section(wares.title, el("ul.wares", ...wares.items.map((w) => tile(wares, w, shop.name)))),
      ),
      shop.packs.length > 0 && section(say("buy_coins"), el("div.packs", ...shop.packs.map(pack))),
      el("p.hint", say("earning_coins")),
    ],
  });

/** @param {Shelf} shelf @param {Ware} ware @param {string} name The player's. */
function preview(shelf, { name: id, signs }, name) {
  const theme = shelf === "theme" ? id : me().theme;
  const faces = ["QH", "AS"].map((card) => cardFace(card, me().courts));
  const cards =
    shelf === "theme" ? [cardBack(theme), ...faces] : [0, 1, 2].map(() => cardBack(theme));
  return el(
    "span.preview.felt",
    { "data-theme": theme, "data-shelf": shelf, "aria-hidden": true },
    fan(cards, 16),
    shelf === "frame" && el("span.plaque", signs[0], el("bdi.name", name), signs[1]),
    shelf === "reactions" && el("span.plaque.emoji-sign", signs.join("")),
  );
}

/** @param {Wares} wares @param {Ware} ware @param {string} name */
function tile(wares, ware, name) {
  const { title, price, owned, equipped } = ware;
  const state = equipped
    ? el("span.gain", icon("check"), say("in_use"))
    : owned
      ? el("span.hint", say("equip"))
      : price === null
        ? el("span.hint", `🔒 ${say("to_be_won")}`)
        : amount("coins", price);
  const label = [preview(wares.shelf, ware, name), el("span", title), el("span.state", state)];
  const look = equipped ? "ware.equipped" : "ware";
  return el(
    "li",
    { "data-id": ware.name },
    button(label, () => offer(wares, ware, name), look),
  );
}

/** @param {Wares} wares @param {Ware} ware @param {string} name */
function offer({ shelf, about }, ware, name) {
  const { title, price, won_by, owned, equipped } = ware;
  const take = async () => {
    if (!(await ask({ type: "equip", name: ware.name, buying: !owned })).ok) return;
    closeSheet();
    cue(owned ? "pop" : "won");
  };
  const action = equipped
    ? el("p.settled", `✓ ${say("in_use")}`)
    : owned
      ? button(say("equip"), take, "green")
      : price === null
        ? el("p.settled", `🔒 ${won_by}`)
        : button([say("buy"), amount("coins", price)], take, "gold");
  sheet(title, el("div.showcase", preview(shelf, ware, name)), el("p.hint.centred", about), action);
}

/** @param {Premium} premium */
function premiumPanel({ active, until, offer, price }) {
  const buy = async () => {
    if (!(await ask({ type: "premium", until })).ok) return;
    closeSheet();
    cue("won");
  };
  const labels = { no: say("cancel"), yes: `${say("buy")} · ${number(price)}\u00a0🪙` };
  const confirm = () => confirmSheet(say("premium"), `${offer}?`, labels, buy, "gold");
  return el(
    "section.hero.felt.column.poster",
    { "data-theme": "champion" },
    el("h2.wordmark", `💎 ${say("premium")}`),
    el("p", say("about_premium")),
    active && el("p.plaque", say("yours_until", { when: day(until, { year: "numeric" }) })),
    button([offer, amount("coins", price)], confirm, "gold"),
  );
}

/** @param {CoinPack} chosen */
function pack(chosen) {
  const label = [amount("coins", chosen.coins), el("span.hint", `⭐ ${number(chosen.stars)}`)];
  return button(label, () => buyCoins(chosen), "ware");
}

/** Telegram asks that buyers accept the terms first. @param {CoinPack} pack */
function buyCoins({ coins, stars }) {
  const pay = async () => {
    if (!clientCan("open_invoice")) return toast(say("cannot_pay"));
    const { result } = await ask({ type: "invoice", coins, stars });
    if (!result) return;
    closeSheet();
    if ((await openInvoice(result)) === "paid") cue("won");
  };
  viewInSheet(`${number(coins)}\u00a0🪙 · ⭐\u00a0${number(stars)}`, {
    queries: () => ({ terms: { name: "text", subject: "terms" } }),
    draw: ({ terms }) => [
      el("div.panel", ...terms.map(({ text }) => el("p.hint", text))),
      el("div.submit", button(say("accept_terms"), pay, "gold")),
    ],
  });
}
