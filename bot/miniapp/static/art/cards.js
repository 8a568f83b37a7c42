// Cards as elements. A face has at most four nodes, however rich its art: signs of one colour are
// joined into one path, and a painting is an image, which the browser parses once for all its uses.

import { svg } from "../dom.js";
import { court } from "./courts.js";
import { back, cap, wreath } from "./ornaments.js";
import { LETTERS, placed, SUITS } from "./signs.js";

const COURT_RANKS = "JQKA";
const PAUSE_MS = 40;
const CARD = "0 0 100 140";

/** The heights of a rank's pips: those in both side columns, then those in the middle. */
const PIPS = /** @type {Record<string, [number[], number[]]>} */ ({
  2: [[], [32, 108]],
  3: [[], [30, 70, 110]],
  4: [[26, 114], []],
  5: [[26, 114], [70]],
  6: [[24, 70, 116], []],
  7: [[24, 70, 116], [47]],
  8: [
    [24, 70, 116],
    [47, 93],
  ],
  9: [[19, 52, 88, 121], [70]],
  10: [
    [18, 55, 85, 122],
    [36.5, 103.5],
  ],
});

/** @type {Map<string, string>} */
const addresses = new Map();
/** @type {HTMLImageElement[]} The browser keeps a painting only while something holds it. */
const prepared = [];

/**
 * A card's face.
 * @param {string} card As in a record: "10H" or "QS".
 * @param {string} courts The index letters of jack, queen, king and ace: "JQKA" or "ВДКТ".
 */
export function cardFace(card, courts) {
  const [rank, suit] = [card.slice(0, -1), card.slice(-1)];
  const letter = LETTERS[courts[COURT_RANKS.indexOf(rank)] ?? rank] ?? LETTERS[rank];
  const sign = SUITS[suit];
  if (!letter || !sign) throw new RangeError(`No such card: ${card}`);
  const face = drawing("art-card", CARD);
  face.dataset.suit = suit;
  if (rank === "A") face.append(painting("ace", wreath));
  else if (!PIPS[rank]) face.append(painting(card, () => court(rank, suit)));
  face.append(
    svg("path", { class: "art-rank", d: corners(letter, 17, 21) }),
    svg("path", { class: "art-pips", d: corners(sign, 39.5, 17) + pips(rank, sign) }),
  );
  return face;
}

/** Has the browser read the paintings one by one, so that a deal need not wait for them. */
export async function preparePaintings() {
  for (const card of [...COURT_RANKS].flatMap((rank) => Object.keys(SUITS).map((s) => rank + s))) {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    const src = cardFace(card, COURT_RANKS).querySelector("image")?.getAttribute("href");
    prepared.push(Object.assign(new Image(), { src }));
  }
}

/** @param {string} theme */
export function cardBack(theme) {
  const name = `back-${theme}`;
  if (!addresses.has(name)) {
    // A table has dozens of backs, and a shared rule spares each the reading of a long address.
    addresses.set(name, back(theme));
    document.styleSheets[0].insertRule(
      `.art-card.${CSS.escape(name)} { background-image: url("${addresses.get(name)}") }`,
    );
  }
  return Object.assign(document.createElement("div"), { className: `art-card ${name}` });
}

/** A suit's sign for running text. @param {string} suit "S", "H", "D" or "C". */
export function suitSign(suit) {
  const sign = drawing("art-suit", "-54 -54 108 108");
  sign.append(svg("path", { d: SUITS[suit] ?? "" }));
  return sign;
}

/** The fool's cap, which is square and fills its parent. */
export function foolsCap() {
  const picture = drawing("art-cap", "0 0 100 100");
  picture.append(painting("cap", cap));
  return picture;
}

/** @type {(path: string, y: number, size: number) => string} */
const corners = (path, y, size) => placed(path, 14, y, size) + placed(path, 86, 140 - y, -size);

/** @type {(rank: string, sign: string) => string} */
function pips(rank, sign) {
  if (rank === "A") return placed(sign, 50, 69.5, 41);
  const [sides, middle] = PIPS[rank] ?? [[], []];
  const size = sides.length ? 22.5 - sides.length * 0.8 : 28;
  /** @type {(x: number, y: number) => string} */
  const pip = (x, y) => placed(sign, x, y, y > 70 ? -size : size);
  return [...sides.map((y) => pip(36.5, y) + pip(63.5, y)), ...middle.map((y) => pip(50, y))].join(
    "",
  );
}

/** @type {(name: string, paint: () => string) => SVGElement} */
function painting(name, paint) {
  const href = addresses.get(name) ?? paint();
  addresses.set(name, href);
  return svg("image", { href, width: "100%", height: "100%" });
}

/** Whoever places a drawing names it for screen readers. @type {(kind: string, viewBox: string) => SVGElement} */
const drawing = (kind, viewBox) => svg("svg", { class: kind, viewBox, "aria-hidden": "true" });
