// The twelve court figures, in the dress of old Muscovy. Each is drawn once and turned about the
// card's centre. An attribute has its origin in the hand that holds it.

import { HEADS, NAPES, NECK } from "./heads.js";
import {
  around,
  BLUE,
  BRONZE,
  band,
  dots,
  GOLD,
  GREEN,
  gem,
  INK,
  image,
  line,
  mirrored,
  moved,
  oval,
  pearls,
  RED,
  SABLE,
  SKIN,
  STEEL,
  shape,
  WHITE,
  WOOD,
  wash,
} from "./pen.js";

/** @typedef {{robe: string, lining: string, ground: string}} Colours */
/** @type {Record<string, Colours>} */
const COLOURS = {
  S: { robe: "#27407f", lining: "#6fa3dc", ground: "#dfe8f3" },
  H: { robe: RED, lining: "#7d1230", ground: "#fce3dc" },
  D: { robe: "#e5631c", lining: "#a81c2c", ground: "#fdedc6" },
  C: { robe: "#1b6b4c", lining: "#86bd62", ground: "#e2eed8" },
};

const STAFF = band(WOOD, 3.4, "M0 16V-70");
const LEAVES =
  band(GREEN, 1.6, "M0 12Q-2-20 0-50") +
  shape(GREEN, "M-1-16Q-14-20-13-35Q-1-30-1-16M0-24Q12-26 13-40Q1-37 0-24");

/** @type {Record<string, () => string>} */
const ATTRIBUTES = {
  KS: () =>
    shape(STEEL, "M-5-14V-86L0-99L5-86V-14Z") +
    wash("#6d7f9c77", "M0-14V-98L5-86V-14Z") +
    band(GOLD, 4, "M0-12V12M-12-10Q0-17 12-10") +
    gem(RED, 0, -14, 2.8),
  KH: () =>
    band(GOLD, 3.6, "M0 14V-70") +
    band(GOLD, 7, "M0-20V-56", "0 18") +
    mirrored(shape(GOLD, "M0-68C16-70 15-88 7-85Q10-78 3-76Z")) +
    shape(GOLD, "M0-66Q-9-84 0-97Q9-84 0-66") +
    gem(RED, 0, -68, 4.4),
  KD: () =>
    band(GOLD, 3.6, "M0 14V-90") +
    line(RED, 3.6, "M0-14V-56", "1 8") +
    shape(GOLD, oval(0, -74, 11.5, 14)) +
    line(BRONZE, 1, oval(0, -74, 5.5, 13.5)) +
    gem(BLUE, 0, -74, 2.8) +
    gem(RED, 0, -92, 2.4),
  KC: () =>
    band(GOLD, 3.4, "M-1-32V-52M-8-45H6") +
    shape(BLUE, oval(-1, -18, 14.5)) +
    wash("#fff7", oval(-7, -25, 3)) +
    band(GOLD, 3.4, "M-14-18Q-1-12 12-18M-1-15V-31") +
    gem(RED, -1, -15, 2.4),
  QS: () =>
    [-32, 24, -18, 10, -4]
      .map((turn) =>
        moved(
          `rotate(${turn * 0.62 - 3})`,
          shape("#6fa3dc", "M0 0L-7-42Q0-56 7-42Z"),
          line(WHITE, 0.8, "M0-6V-36"),
          wash(GOLD, oval(0, -41, 3.6, 5)),
          wash("#27407f", oval(0, -41, 2, 3)),
        ),
      )
      .join(""),
  QH: () =>
    LEAVES +
    moved(
      "translate(0 -54)",
      around(5, shape(RED, oval(0, -6.5, 6.5, 6))),
      shape("#ee5a66", oval(0, 0, 6.5)),
      line("#7d1230", 1, "M0 0Q3-1 2-3Q-3-5-4 0Q-2 5 4 3"),
    ),
  QD: () =>
    band(GOLD, 3.4, "M0 12V-30") +
    shape(GOLD, oval(0, -44, 12, 17)) +
    shape("#c5e6f5", oval(0, -44, 8, 13)) +
    line("#fff", 1.6, "M-4-44L3-52M-3-38L4-46") +
    gem(RED, 0, -63, 2.8) +
    gem(RED, 0, -25, 2.8),
  QC: () =>
    LEAVES +
    [
      [0, -64],
      [-6, -59],
      [6, -59],
      [-8, -51],
      [8, -51],
      [0, -55],
      [-4, -46],
      [4, -46],
    ]
      .map(([x = 0, y = 0]) => gem("#e8432a", x, y, 3.5))
      .join(""),
  JS: () =>
    STAFF +
    shape(STEEL, "M0-68Q-14-76 0-100Q14-76 0-68") +
    line("#6d7f9c", 1, "M0-70V-94") +
    shape(RED, "M-3-65Q-9-56-7-46L-3-50L0-44L3-50L7-46Q9-56 3-65Z") +
    gem(GOLD, 0, -66, 3.2),
  JH: () =>
    band(SABLE, 4, "M0-40V-82") +
    dots(INK, 3, 5, "M-6-93v11M6-93v11") +
    shape(WOOD, "M-3-80L-4-97H4L3-80Z") +
    shape("#eab65c", "M0-48Q8-26 20-10Q0-2-20-10Q-8-26 0-48Z") +
    mirrored(wash(RED, "M19-10L14-17Q9-14 10-8Z")) +
    shape(INK, oval(0, -27, 3.2)) +
    line(INK, 2, "M-5-15H5") +
    line(WHITE, 0.6, "M-1-15V-80M1-15V-80"),
  JD: () =>
    moved(
      "translate(-5)",
      STAFF,
      shape(STEEL, "M2-50Q8-56 2-64V-76Q7-84 0-100C22-88 22-58 2-44Z"),
      line("#fff", 1.4, "M8-88Q18-70 9-56"),
      band(GOLD, 4, "M-1-70H3"),
    ),
  JC: () =>
    line(INK, 0.9, "M-7-88V14") +
    band(WOOD, 3.2, "M-9-96C-9-80 12-76 10-50C9-30-2-20 1 0L4 14") +
    line(GOLD, 3.2, "M-2-81C6-74 11-66 10-50C9-36 3-27 1-16", "0 9"),
};

const HAND =
  shape(SKIN, "M-8-3Q-7-9 0-8L6-7Q9-5 7-3Q10-1 7 1Q9 4 6 5Q7 8 3 8H-5Q-10 5-8-3Z") +
  line("#8a4a35", 0.8, "M7-3H0M7 1H0M6 5H0");

const TRUNK = "M-78 0C-78-24-64-33-42-37L-12-46Q3-28 18-46L46-38C66-34 78-24 78 0Z";

/** @type {(colours: Colours) => string} */
const brocade = ({ robe }) =>
  shape(robe, TRUNK) +
  mirrored(
    wash("#0003", "M78 0C78-24 66-33 52-36Q68-24 67 0Z"),
    dots(GOLD, 2, 4.5, "M73-6C72-20 63-29 48-32"),
    moved(
      "translate(57 -15)",
      around(6, wash(GOLD, "M0-2Q-4-6 0-10Q4-6 0-2")),
      wash(WHITE, oval(0, 0, 1.8)),
    ),
  );

/** What each rank wears, with the neck at x = 4. @type {Record<string, (colours: Colours) => string>} */
const ROBES = {
  K: (colours) =>
    brocade(colours) +
    moved(
      "translate(3)",
      shape(colours.lining, "M-32-40H-14Q0-26 14-40H32V0H-32Z"),
      mirrored(
        shape(WHITE, "M15-47Q38-45 54-34Q40-24 42 0H26Q28-24 15-47Z"),
        line(INK, 2, "M33-39v3M43-34v3M35-26v3M35-13v3"),
      ),
      band(GOLD, 11, "M-24-36C-20-6 20-6 24-36"),
      pearls(2.2, "M-30-35C-26 1 26 1 30-35"),
      mirrored(gem(RED, 21, -27, 2.6), gem(GREEN, 12, -17, 2.6)),
      gem(RED, 0, -13.5, 3.2),
    ),
  Q: (colours) =>
    brocade(colours) +
    moved(
      "translate(3)",
      shape(WHITE, "M-36-38L-20-42Q0-20 20-42L36-38Q30-20 34 0H-34Q-30-20-36-38Z"),
      shape(colours.lining, "M-33 0V-15Q0-8 33-15V0Z"),
      mirrored(band(GOLD, 5, "M37-36Q31-20 35-2"), dots(colours.robe, 2.4, 5, "M37-36Q31-20 35-2")),
      band(GOLD, 3, "M-31-15Q0-8 31-15"),
      wash(SKIN, "M-11-46L-22-42C-16-18 16-18 22-42L13-46Q0-28-11-46"),
      band(GOLD, 2.4, "M-23-42C-16-17 16-17 23-42"),
      pearls(2.6, "M-12-40C-8-27 9-27 14-40"),
      gem(colours.robe, 0, -22, 3.6),
    ),
  J: (colours) =>
    brocade(colours) +
    moved(
      "translate(3)",
      mirrored(
        shape(colours.lining, "M0-34L20-43L42-37Q36-20 40 0H0Z"),
        band(GOLD, 3, "M42-36Q36-20 40-1"),
        band(GOLD, 2.4, "M0-24H22M0-17H24M0-10H22"),
        gem(GOLD, 24, -24, 2.2),
        gem(GOLD, 26, -17, 2.2),
        gem(GOLD, 24, -10, 2.2),
        shape(GOLD, "M0-30L2-37Q12-40 15-50L24-41Q16-30 0-30Z"),
        dots(colours.robe, 2.2, 4.4, "M5-34Q14-36 18-43"),
      ),
      dots(WHITE, 3.6, 7, "M0-24V-9"),
    ),
};

// The corners that hold the indices are left clear.
const PANEL =
  "M-38-133H85Q93-133 93-125V30Q93 38 85 38H60Q46 38 46 52V125Q46 133 38 133H-85Q-93 133-93 125V-30Q-93-38-85-38H-60Q-46-38-46-52V-125Q-46-133-38-133Z";
const FACING_LEFT = ["KH", "KC", "QS", "QD", "JH", "JC"];

/** A figure from the waist, which is at y = 0, up. @type {(rank: string, suit: string) => string} */
export function figure(rank, suit) {
  const card = rank + suit;
  const [colours, robe, head, attribute] = [
    COLOURS[suit],
    ROBES[rank],
    HEADS[card],
    ATTRIBUTES[card],
  ];
  if (!colours || !robe || !head || !attribute) throw new RangeError(`No such court card: ${card}`);
  const pose = `translate(3.5 -71) scale(${FACING_LEFT.includes(card) ? -1 : 1} 1)`;
  const sleeve = shape(colours.robe, "M-10 8L-15 26H12L6 8Z") + band(GOLD, 4, "M-8 10H5");
  return (
    moved(pose, NAPES[card] ?? "", NECK) +
    robe(colours) +
    moved(pose, head()) +
    moved("translate(67 -26)", attribute(), sleeve, HAND) +
    band(GOLD, 7, "M-76 0H76") +
    dots(colours.robe, 3.4, 8, "M-72 0H73")
  );
}

/** The address of the painting on a jack, queen or king. @type {(rank: string, suit: string) => string} */
export const court = (rank, suit) =>
  image([
    `<path fill="${COLOURS[suit]?.ground}" stroke="#c9a24d" stroke-width="1.5" d="${PANEL}"/>`,
    around(2, figure(rank, suit)),
  ]);
