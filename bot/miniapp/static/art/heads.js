// The faces, hair and headdresses of the court figures. The origin is between the eyes.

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
  wash,
} from "./pen.js";

const SHADE = "#d9825540";

/** @type {(iris: string) => string} */
const eye = (iris) =>
  wash("#fff", "M-6 0Q0-6 6 1Q0 4.5-6 0") +
  wash(iris, oval(0.8, -0.2, 2.8)) +
  wash(INK, oval(0.8, -0.2, 1.4)) +
  wash(INK, "M-7.5-.5Q0-8 6.5 1.2Q0-4.5-6 .6Z") +
  wash("#fff", oval(0, -1.1, 0.7)) +
  line("#b9795a", 0.6, "M-5 2Q0 4.5 5 2M-5-4Q1-7.5 6-2.5");

export const NECK =
  shape(SKIN, "M-11 15L-12 50H13L12 15") + wash(SHADE, "M-11 18V29Q2 39 12 31V18");

/** Seen in three quarters. @type {(jaw: string, iris: string, features: string) => string} */
const face = (jaw, iris, features) =>
  shape(SKIN, `M-20-24C-23-5-22 9${jaw}C23 1 21-4 22-10L20-24Z`) +
  wash(
    SHADE,
    "M-20-24C-23-5-22 12-11 23Q-19 6-14-12Q4-17 21-12L20-24ZM4-2Q4 6 1 11L3 13Q8 10 4-2",
  ) +
  wash("#ee5a5a38", oval(-9, 11, 6, 4.5) + oval(16, 11, 3.6, 4.2)) +
  moved("translate(-7)", eye(iris)) +
  moved("translate(13.5) scale(-.82 1)", eye(iris)) +
  line("#8a4a35", 1, "M6.5-2C6 4 9 8 9 11Q7 14 4.5 13M1 12L2.5 12.6") +
  features;

/** @type {(hair: string, iris: string) => string} */
const man = (hair, iris) =>
  face(
    "-16 19C-11 27-3 32 5 32C13 32 19 22 21 10",
    iris,
    shape(hair, "M-15-6Q-8-12 0-7.5L0-6Q-8-9-15-6M9-7.5Q15-11.5 20-7Q15-8.5 9-6Z") +
      wash("#d9705f", "M-1 20Q5 18 10 19.5Q5 26-1 20") +
      line("#7c2f2a", 1, "M-3 19Q4 22 11 19"),
  );

/** @type {(iris: string) => string} */
const woman = (iris) =>
  face(
    "-14 18C-9 25-2 30 4 30C11 30 19 20 21 9",
    iris,
    line("#4d2c20", 1.2, "M-15-6.5Q-8-12 0-7.5M9-7.5Q15-11.5 20-7") +
      line(INK, 1, "M-12-.5L-15.5-2.5M18-.5L20.5-2.5") +
      wash(RED, "M-2 19.5Q2 16 4.5 18Q7 16 10.5 19.3Q5 27-2 19.5") +
      line("#7d1230", 0.7, "M-2.5 19.3Q4.5 21.5 11 19"),
  );

/** @type {(hair: string) => string} */
const moustache = (hair) =>
  shape(hair, "M5 14.5C-2 12-5 20-13 17C-9 25 1 22 5 17.5C9 22 18 23 21 16C15 19 11 12 5 14.5");

/** @type {(hair: string, tip: string, strands: string) => string} */
const beard = (hair, tip, strands) =>
  shape(
    hair,
    `M-22-2C-25 16-21 30${tip}C23 28 24 14 22 4Q20 16 13 18Q10 26 4 25.5Q-2 25-5 18Q-17 17-18-2Z`,
  ) +
  line("#0005", 0.8, `M-18 18Q-17 27-12 33M19 22Q18 29 15 34${strands}`) +
  moustache(hair);

/** To the shoulders, behind the face. @type {(hair: string) => string} */
const locks = (hair) =>
  shape(
    hair,
    "M-22-22C-32-10-27 2-31 11C-36 24-23 31-14 26H18C30 28 33 18 28 9C26 0 30-10 22-22Z",
  ) + line("#0005", 0.8, "M-25-8Q-23 4-27 13Q-29 22-22 23M25-4Q23 6 26 14Q27 21 22 22");

/** @type {(hair: string) => string} */
const fringe = (hair) =>
  shape(
    hair,
    "M-23-22Q-27-4-20 7Q-17-2-17-11Q-11-10-7-15Q-1-10 5-15Q12-11 16-15Q20-12 22-6Q26-14 22-22Z",
  );

/** @type {(hair: string) => string} */
const parting = (hair) =>
  shape(
    hair,
    "M3-21Q-3-10-17-7Q-18 2-20 9C-32-8-22-30 1-30C22-30 29-10 22 5Q22-4 20-9Q9-11 3-21Z",
  ) + line("#fff5", 0.9, "M-2-22Q-9-14-20-12M8-21Q13-15 21-14");

/** @type {(hair: string) => string} */
const plait = (hair) =>
  [62, 54, 46, 38, 30, 22, 14]
    .map((y, n) =>
      moved(
        `translate(${-20 - (n % 2) * 1.5 - Math.sin(n / 2) * 3} ${y})`,
        shape(hair, "M-6-7Q-9 2 1 7Q8 1 6-7Z"),
        line("#0006", 0.8, "M5-4Q-1-1-2 5"),
      ),
    )
    .join("");

/** @type {(colour: string) => string} */
const veil = (colour) =>
  shape(colour, "M-28-12C-40 6-32 22-47 44H46C32 22 40 6 28-12Z") +
  wash("#2b1d2426", "M-22 0L-20 40H20L22 0Z") +
  dots(BRONZE, 1.8, 4, "M-30-2C-35 10-31 22-41 40M30-2C35 10 31 22 40 40");

/** @type {(colour: string) => string} */
const fur = (colour) =>
  shape(colour, "M-26-13C-32-17-31-27-25-29Q0-36 25-29C31-27 32-17 26-13Q0-20-26-13Z") +
  line(
    "#fff4",
    0.9,
    "M-25-18l1-6M-19-22l1-5M-14-20l1-5M-8-24v-5M-3-21v-5M3-24v-5M8-21v-5M14-23l-1-5M20-19l-1-6M25-20l-1-5",
  );

const CIRCLET =
  shape(GOLD, "M-24-14L-26-24Q0-31 26-24L24-14Q0-21-24-14Z") +
  gem(RED, 0, -22.5, 3) +
  mirrored(gem(GREEN, 11, -21.7, 2.2), gem(BLUE, 20, -20, 1.9));

const PENDANTS =
  pearls(2.6, "M-25-10Q-29 6-26 24M25-10Q28 6 25 22") +
  gem(RED, -26, 26, 2.3) +
  gem(RED, 25, 25, 2.3);
const BROWBAND =
  band(GOLD, 4, "M-24-11C-19-32 20-32 24-11") + pearls(2.6, "M-23-8C-16-27 18-27 23-8");
const CURL = line(GOLD, 1.5, "M0 0C2-9 13-11 13-4C13 1 6 1 7-3M2-5Q1-10 4-13");
const FEATHER =
  shape(WHITE, "M0 0C-6-18 6-32 26-27Q30-23 29-17Q25-21 22-20L21-15L16-18L14-11L10-13Q8-4 0 0Z") +
  line("#9aa5b8", 0.9, "M1-2C1-17 10-26 25-24");

/** What falls behind the neck and shoulders. @type {Record<string, string>} */
export const NAPES = {
  KS: locks("#e9e9ee"),
  KH: locks("#c47a2c"),
  KD: shape(WHITE, "M-27-16Q-33 14-40 40H-10V-16Z") + line(RED, 2, "M-26 2L-32 34"),
  KC: locks("#8d8a90"),
  QS: veil("#cfdcf2"),
  QH: shape("#d9a441", "M-21-10Q-26 14-14 27H13Q24 14 21-10Z"),
  QD:
    shape(
      "#a8431c",
      "M-22-20C-36-4-26 10-35 22C-42 36-32 50-20 46H20C34 48 39 34 32 22C26 10 35-4 22-20Z",
    ) + line("#e08a4a", 1, "M-27 4Q-26 16-31 25Q-35 36-27 41M27 6Q26 16 30 26Q33 36 26 41"),
  QC: veil("#fff6d6"),
  JS:
    shape("#97a6ba", "M-24-18Q-32 10-33 34Q0 44 31 34Q30 10 24-18Z") +
    dots(
      "#3b4860",
      1.7,
      3.4,
      "M-24-10Q-29 10-30 32M-22 8L-26 34M-20 20L-21 35M-16 26V37M25-6L28 32M23 12L24 34M19 24V36",
    ),
  JH: locks("#efc25e"),
  JD: locks("#7b4423"),
  JC: locks("#a9622b"),
};

/** @type {Record<string, () => string>} */
export const HEADS = {
  KS: () =>
    man("#c9c9d2", "#4a78b0") +
    beard(
      "#f3f3f6",
      "-12 42Q-5 52 4 60Q11 50 16 39",
      "M-7 28Q-6 40-1 49M4 30V52M11 29Q11 38 8 46",
    ) +
    shape(GOLD, "M-24-28C-22-44-8-46 0-50C8-46 22-44 24-28Z") +
    mirrored(line(BRONZE, 1, "M2-48Q9-42 9-31"), gem(GREEN, 15, -37, 2.2)) +
    gem(RED, 0, -39, 3.2) +
    band(GOLD, 2, "M0-51V-60M-4-56.5H4") +
    fur(SABLE),
  KH: () =>
    man("#9a5a1e", "#3c7d55") +
    beard(
      "#c47a2c",
      "-13 36Q-11 45-3 43Q4 50 10 43Q18 44 18 34",
      "M-6 28Q-9 36-3 39M4 30Q1 38 5 43M11 28Q14 34 10 39",
    ) +
    shape(RED, "M-24-24C-40-46-14-54 0-46C14-54 40-46 24-24Z") +
    mirrored(band(GOLD, 4, "M23-24C38-46 12-54 0-46"), pearls(2.4, "M24-26C36-46 12-53 2-47")) +
    band(GOLD, 6, "M0-26V-47") +
    pearls(2.6, "M0-31V-46") +
    gem(GOLD, 0, -54, 4) +
    CIRCLET,
  KD: () =>
    shape(SKIN, oval(-22, 4, 4, 6)) +
    man("#33262a", "#5b3a1e") +
    beard("#43323a", "-10 35Q0 42 7 52Q10 42 16 34", "M-4 29Q1 36 5 44") +
    shape(GOLD, "M-15-38L-17-53L-8-47L0-59L8-47L17-53L15-38Z") +
    shape(WHITE, "M-22-6C-42-18-32-44 0-43C32-44 42-18 22-7Q10-13 2-19Q-8-11-22-6Z") +
    line(RED, 2.6, "M-29-17Q-8-22 14-40M29-17Q16-19 6-25") +
    line("#9c8f86", 0.9, "M2-19Q16-26 25-35M-31-25Q-14-28 2-42M31-24Q22-24 14-27") +
    shape(GOLD, oval(2, -25, 6.5, 7.5)) +
    gem(BLUE, 2, -25, 3.6),
  KC: () =>
    man("#6b6870", "#5b3a1e") +
    beard(
      "#a9a6ad",
      "-15 38Q-12 49-5 54Q2 49 4 42Q7 50 13 52Q19 45 19 35",
      "M-8 28Q-10 39-5 48M4 30V41M12 29Q14 38 13 46",
    ) +
    shape(GREEN, "M-22-26C-22-52 22-52 22-26Z") +
    shape(
      GOLD,
      "M-25-23L-32-46Q-23-35-19-36L-16-50Q-10-36-7-37L0-54L7-37Q10-36 16-50L19-36Q23-35 32-46L25-23Z",
    ) +
    mirrored(gem(WHITE, 32, -47, 2.4), gem(WHITE, 16, -51, 2.4)) +
    gem(WHITE, 0, -55, 2.7) +
    gem(RED, 0, -36, 2.4) +
    CIRCLET,
  QS: () =>
    shape("#27407f", "M-26 0C-50-26-16-42 0-59C16-42 50-26 26 0Z") +
    mirrored(
      band(GOLD, 2.6, "M26 0C50-26 16-42 0-59"),
      pearls(2.4, "M27-9C38-27 12-39 0-51"),
      moved("translate(8 -29) rotate(35) scale(.75)", CURL),
    ) +
    gem("#8fd0f5", 0, -38, 3.6) +
    woman("#5a4a7a") +
    parting("#30242e") +
    BROWBAND +
    PENDANTS,
  QH: () =>
    shape(RED, "M-24 4C-54-12-38-55 0-55C38-55 54-12 24 4Z") +
    band(GOLD, 3, "M-24 4C-54-12-38-55 0-55C38-55 54-12 24 4") +
    pearls(3.2, "M-26 3C-55-13-38-56 0-56C38-56 55-13 26 3") +
    [-80, -40, 0, 40, 80]
      .map((turn) =>
        moved(
          `translate(0 -14) rotate(${turn}) translate(0 -17) scale(.8 1.2)`,
          mirrored(wash(GOLD, "M0 0Q1-9 10-8Q8 0 0 0")),
          wash(WHITE, "M0-3Q-6-10 0-16Q6-10 0-3"),
        ),
      )
      .join("") +
    woman("#3f7fc0") +
    plait("#efc25e") +
    parting("#efc25e") +
    BROWBAND +
    gem(RED, 23, 14, 2.2),
  QD: () =>
    [-66, 66, -33, 33, 0]
      .map((turn) =>
        moved(
          `translate(0 -9) rotate(${turn}) scale(${1 - Math.abs(turn) / 330})`,
          shape(GOLD, "M-6-14C-19-34-6-40 0-48C6-40 19-34 6-14Z"),
          wash("#a81c2c", "M-3-18C-12-32-4-36 0-42C4-36 12-32 3-18Z"),
          gem(WHITE, 0, -30, 2.6),
          gem(WHITE, 0, -48, 1.8),
        ),
      )
      .join("") +
    woman("#3c7d55") +
    parting("#b84c20") +
    BROWBAND,
  QC: () =>
    shape("#1b6b4c", "M-24-6L-36-42Q0-64 36-42L24-6Z") +
    band(GOLD, 2.6, "M-24-6L-36-42Q0-64 36-42L24-6") +
    pearls(2.8, "M-35-43Q0-65 37-42") +
    mirrored(moved("translate(9 -33) rotate(15)", CURL), gem(RED, 26, -32, 1.8)) +
    moved("translate(0 -39)", around(6, wash(GOLD, oval(0, -5.5, 2.4, 3.4)))) +
    gem(RED, 0, -39, 2.6) +
    woman("#6b4420") +
    parting("#6b4026") +
    BROWBAND +
    PENDANTS,
  JS: () =>
    man("#43323a", "#4a78b0") +
    fringe("#43323a") +
    moved("translate(1 3) scale(.8)", moustache("#43323a")) +
    shape(RED, "M0-59Q-10-63-22-57L-15-55L-20-50Q-9-54 0-53Z") +
    shape(STEEL, "M-25-18C-25-40-5-38 0-60C5-38 25-40 25-18Z") +
    wash("#6d7f9c66", "M-25-18C-25-40-5-38 0-60C-2-40-13-36-12-18Z") +
    line("#fff", 2, "M7-39Q16-34 18-27") +
    band(GOLD, 6, "M-23-17Q0-24 23-17") +
    dots(BRONZE, 2.2, 5.8, "M-23-17Q0-24 24-17") +
    gem(RED, 3, -22, 3),
  JH: () =>
    man("#b9852f", "#3f7fc0") +
    fringe("#efc25e") +
    moved(
      "rotate(-7)",
      shape(RED, "M23-28C22-54-8-60-26-48Q-38-40-35-28Q-29-36-23-36L-24-28Z"),
      line("#7d1230", 1.2, "M-23-36Q-18-44-8-45"),
      gem(GOLD, -35, -25, 3),
      moved("translate(12 -28) scale(.85 1)", FEATHER),
      fur(SABLE),
      shape(GOLD, oval(12, -25, 5.5)),
      gem(GREEN, 12, -25, 2.6),
    ),
  JD: () =>
    man("#5c3018", "#5b3a1e") +
    fringe("#7b4423") +
    shape("#e5631c", "M-19-36Q-12-58 6-58Q18-54 20-36Z") +
    pearls(2.4, "M2-36L5-56") +
    shape(WHITE, "M-24-14L-29-40Q-14-45-1-43L3-30L7-43Q18-44 29-40L24-14Q0-21-24-14Z") +
    line(INK, 1.8, "M-20-35v4M-9-37v4M-14-26v4M13-27v4M19-36v4") +
    band(GOLD, 2.4, "M-24-15Q0-22 24-15") +
    gem(RED, 3, -26, 2.8),
  JC: () =>
    man("#7b4423", "#3c7d55") +
    fringe("#a9622b") +
    shape("#a9622b", "M0 27Q5 25 10 27Q9 35 5 38Q1 34 0 27") +
    moved("translate(1 3) scale(.8)", moustache("#a9622b")) +
    moved("translate(-8 -30) scale(-1 1)", FEATHER) +
    shape("#1b6b4c", "M-24-20C-34-36-10-48 12-46C38-45 42-24 24-19Z") +
    line("#86bd62", 1.4, "M-4-28Q-2-38 6-43M8-28Q12-37 20-41M18-26Q24-32 30-33") +
    band(RED, 6, "M-22-18Q0-26 22-18") +
    dots(GOLD, 2.6, 5.6, "M-22-18Q0-26 23-18") +
    shape(GOLD, oval(-10, -26, 5.5)) +
    gem(RED, -10, -26, 2.6),
};
