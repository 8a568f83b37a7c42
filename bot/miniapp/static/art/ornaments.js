// The backs of the cards, the wreath round an ace's pip, and the fool's cap.

import {
  around,
  BRONZE,
  band,
  dots,
  GOLD,
  gem,
  image,
  line,
  mirrored,
  moved,
  oval,
  shape,
  WHITE,
  wash,
} from "./pen.js";

const LEAF = "M0 0Q-7-9 0-20Q7-9 0 0";
const STAR = "M0-10Q1-1 10 0Q1 1 0 10Q-1 1-10 0Q-1-1 0-10";

/** Two branches that rise from below the origin. @type {(colour: string, radius: number) => string} */
const laurels = (colour, radius) =>
  mirrored(
    ...[10, 32, 54, 76, 98, 120, 142].map((turn) =>
      moved(
        `rotate(${-turn}) translate(0 ${radius}) scale(${radius / 42})`,
        moved("rotate(52)", wash(colour, LEAF)),
        moved("rotate(112) scale(.85)", wash(colour, LEAF)),
      ),
    ),
  );

/** @type {(colour: string, heart: string) => string} */
const blossom = (colour, heart) =>
  around(
    5,
    wash(colour, "M0 0C-9-4-6-12-2-11L0-9L2-11C6-12 9-4 0 0"),
    line(heart, 0.5, "M0 0V-4.5"),
    wash(heart, oval(0, -5, 0.8)),
  );

/**
 * The tile is repeated over the ground, and the emblem fills a medallion of radius 44.
 * @type {Record<string, {ground: string, deep: string, trim: string, tile: string, emblem: string}>}
 */
const BACKS = {
  classic: {
    ground: "#b01e30",
    deep: "#7a1022",
    trim: "#f6d9a0",
    tile:
      line("#e8858a", 1, "M0-12L12 0L0 12L-12 0Z") +
      around(4, wash("#f6d9a0", "M0-1Q-3-4 0-7Q3-4 0-1")),
    emblem:
      around(
        8,
        moved("translate(0 -11) scale(1.4)", wash("#f6d9a0", LEAF)),
        moved("translate(0 -17) scale(.7)", wash("#b01e30", LEAF)),
        moved("rotate(22.5)", wash(WHITE, oval(0, -34, 2.6))),
      ) +
      wash(GOLD, oval(0, 0, 8)) +
      wash("#7a1022", oval(0, 0, 4)),
  },
  midnight: {
    ground: "#4b32a3",
    deep: "#1d1654",
    trim: "#ffe08a",
    tile:
      moved("translate(-5 -5) scale(.55)", wash("#ffe08a", STAR)) +
      wash("#b9a8f5", oval(7, 7, 1.3) + oval(7, -5, 0.7) + oval(-5, 7, 0.7)),
    emblem:
      wash("#ffe08a", "M8-31A32 32 0 1 0 29 14A26 26 0 0 1 8-31") +
      moved("translate(16 -9) scale(1.2)", wash(WHITE, STAR)),
  },
  cherry: {
    ground: "#e2688e",
    deep: "#96204a",
    trim: "#fff0f3",
    tile:
      moved("scale(.68)", blossom("#ffd9e3", "#c2386a")) +
      around(4, wash("#96204a", oval(12, 12, 2))),
    emblem:
      moved("rotate(36)", around(5, moved("translate(0 -20)", wash("#8cc070", LEAF)))) +
      moved("scale(3.1)", blossom("#fff0f3", "#d6457a")),
  },
  birch: {
    ground: "#4f8a2b",
    deep: "#f7f4e6",
    trim: "#e9dfae",
    tile:
      mirrored(moved("translate(0 6) rotate(35) scale(.7)", wash("#b4d67c", LEAF))) +
      line("#2f5e18", 1.2, "M0-12V12"),
    emblem: around(
      6,
      wash("#4f8a2b", "M0-12C-16-14-10-28 0-39C10-28 16-14 0-12"),
      line("#f7f4e6", 0.9, "M0-12V-32M-5-22L0-17L5-22M-3-27L0-24L3-27"),
      line("#3a3026", 1.5, "M0 0V-12"),
      moved("rotate(30)", dots(BRONZE, 3.6, 3, "M0-26V-38")),
    ),
  },
  ocean: {
    ground: "#0f4c9c",
    deep: "#0a2c63",
    trim: "#a5e8f7",
    tile: line(
      "#5cb4e6",
      1.2,
      "M-12-12A12 12 0 0 0 12-12M-7-12A7 7 0 0 0 7-12M-12 12A12 12 0 0 0 0 0A12 12 0 0 0 12 12M-12 7A7 7 0 0 0-5 0M12 7A7 7 0 0 1 5 0",
    ),
    emblem:
      line("#5cb4e6", 1.5, oval(0, 0, 27)) +
      ["rotate(45) scale(.7)", "scale(1)"]
        .map((turn) =>
          moved(turn, around(4, wash(WHITE, "M0 0V-40L8-8Z"), wash("#e3bd62", "M0 0V-40L-8-8Z"))),
        )
        .join(""),
  },
  laurel: {
    ground: "#1f5a33",
    deep: "#10351d",
    trim: "#f2d36b",
    tile:
      line("#6f9a4a", 1, "M0-12L12 0L0 12L-12 0Z") +
      moved("translate(0 6) scale(.6)", wash("#f2d36b", LEAF)),
    emblem: laurels("#f2d36b", 29) + moved("scale(1.4)", wash(WHITE, STAR)),
  },
  champion: {
    ground: "#1d1726",
    deep: "#56218a",
    trim: "#ffcb3d",
    tile:
      line("#8a6a22", 1, "M-12-12L12 12M12-12L-12 12") + moved("scale(.6)", wash("#ffcb3d", STAR)),
    emblem:
      mirrored(
        wash("#ffcb3d", "M-.5-23Q4-2 10-2Q20-2 28-15L21 14H-.5ZM-.5 17H21V23H-.5Z"),
        wash(WHITE, oval(28, -17, 3.4)),
      ) +
      wash(WHITE, oval(0, -26, 4)) +
      wash("#cf2233", "M0-3L5 4L0 11L-5 4Z"),
  },
};

/** The address of a theme's back. An unknown theme gets the classic one. @type {(theme: string) => string} */
export function back(theme) {
  const look = BACKS[theme];
  if (!look) return back("classic");
  const { ground, deep, trim, tile, emblem } = look;
  const field = 'x="-90" y="-130" width="180" height="260" rx="8" stroke="none"';
  return image([
    `<pattern id="tile" x="-12" y="-12" width="24" height="24" viewBox="-12 -12 24 24" patternUnits="userSpaceOnUse">${tile}</pattern>`,
    `<rect ${field} fill="${ground}"/><rect ${field} fill="url(#tile)"/>`,
    line(ground, 14, "M-83-123H83V123H-83Z"),
    dots(trim, 3, 8.2, "M-82-123H82V123H-82Z"),
    line(trim, 1.8, "M-75-116H75V116H-75Z"),
    around(
      2,
      mirrored(
        `<path fill="${ground}" stroke="${trim}" stroke-width="1.8" d="M75-116H43Q43-102 55-96Q61-84 75-84Z"/>`,
        moved(
          "translate(71 -112)",
          ...[195, 225, 255].map((turn) => moved(`rotate(${turn}) scale(.7 1)`, wash(trim, LEAF))),
        ),
      ),
    ),
    `<path fill="${ground}" stroke="${trim}" stroke-width="2" d="M0-88C14-62 58-52 58 0C58 52 14 62 0 88C-14 62-58 52-58 0C-58-52-14-62 0-88Z"/>`,
    around(
      2,
      moved(
        "translate(0 -53)",
        ...[-55, 0, 55].map((turn) =>
          moved(`rotate(${turn}) scale(${turn ? 0.8 : 1.1})`, wash(trim, LEAF)),
        ),
      ),
    ),
    wash(deep, oval(0, 0, 45)),
    line(trim, 2, oval(0, 0, 45)),
    dots(trim, 2.6, 6.68, oval(0, 0, 51)),
    emblem,
  ]);
}

/** The address of the gilding round an ace's pip. @type {() => string} */
export const wreath = () =>
  image([
    wash("#fbf0cf", oval(0, 0, 56)),
    line("#c9a24d", 1.6, oval(0, 0, 56)),
    dots("#c9a24d", 3, 6.4, oval(0, 0, 61)),
    around(
      2,
      moved(
        "translate(0 -70)",
        wash("#c9a24d", "M0 2Q-11-20 0-42Q11-20 0 2"),
        wash(WHITE, "M0-8Q-4-19 0-29Q4-19 0-8"),
      ),
      mirrored(
        line("#c9a24d", 2.2, "M0-66C8-90 34-94 34-79C34-69 21-69 22-77M8-68Q44-62 60-34"),
        ...[28, 42, 56, 70].map((turn) =>
          moved(`rotate(${turn}) translate(0 -68) rotate(62) scale(.8)`, wash("#c9a24d", LEAF)),
        ),
        wash("#c9a24d", oval(15, -98, 2.6) + oval(71, 0, 3.4)),
      ),
    ),
  ]);

/** The address of a square picture of the fool's cap. @type {() => string} */
export const cap = () =>
  image(
    [
      shape(GOLD, "M-16 26C-20 0-12-26 12-37Q6-14 16 26Z"),
      wash("#b47a1e66", "M0 26Q-6-14 12-37Q6-14 16 26Z"),
      ...["#cf2233", "#2a6fd0"].map((colour, side) =>
        moved(
          `scale(${side ? 1 : -1} 1)`,
          shape(colour, "M0 28C0-20 40-28 43 4C32-6 25 6 28 30Z"),
          wash("#0003", "M16 28C14-4 32-14 43 4C32-6 25 6 28 30Z"),
          line("#fff7", 1.6, "M8 4Q13-8 22-11"),
        ),
      ),
      band(WHITE, 9, "M-26 33Q0 24 26 33"),
      dots("#cf2233", 4, 8.8, "M-26 33Q0 24 27 33"),
      ...[
        [-43, 9],
        [43, 9],
        [15, -40],
      ].map(([x = 0, y = 0]) => gem(GOLD, x, y, 4.8) + line("#6d4228", 1, `M${x} ${y + 2}v3.5`)),
    ],
    "-50 -50 100 100",
  );
