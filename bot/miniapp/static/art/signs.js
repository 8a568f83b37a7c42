// Suits and index letters. They are paths, not text, so that a card looks the same on every phone.
// Each has only absolute pairs of coordinates, which is what lets `placed` move it.

/** Filled, 100 high, about the origin. @type {Record<string, string>} */
export const SUITS = {
  S: "M0-50C12-28 44-14 44 10C44 34 14 38 4 19C5 34 9 43 18 50L-18 50C-9 43-5 34-4 19C-14 38-44 34-44 10C-44-14-12-28 0-50Z",
  H: "M0-24C6-54 47-54 47-19C47 6 14 24 0 50C-14 24-47 6-47-19C-47-54-6-54 0-24Z",
  D: "M0-52Q17-23 41 0Q17 23 0 52Q-17 23-41 0Q-17-23 0-52Z",
  C: "M0-50C23-50 30-24 8-5C26-21 49-11 49 10C49 35 15 40 4 14C4 32 9 43 18 50L-18 50C-9 43-4 32-4 14C-15 40-49 35-49 10C-49-11-26-21-8-5C-30-24-23-50 0-50Z",
};

const KING =
  "M-22-45L-22 45M26-45L-22 9M-3-11L28 45M-30-45L-15-45M-30 45L-15 45M20-45L32-45M22 45L34 45";

/** Stroked, 90 high, about the origin. @type {Record<string, string>} */
export const LETTERS = {
  2: "M-26-23C-26-53 26-53 26-21C26 4-27 16-27 45L28 45L28 35",
  3: "M-25-35L-25-45L24-45L-4-10C38-13 38 46-1 46Q-21 46-28 31",
  4: "M14 45L14-45L-32 20L32 20M2 45L26 45",
  5: "M23-45L-20-45L-24-3C-4-19 28-12 28 16C28 50-16 54-28 31",
  6: "M21-39C-8-57-28-34-28 10C-28 58 28 56 28 17C28-18-22-19-28 14",
  7: "M-27-33L-27-45L28-45Q-3-5-6 45",
  8: "M0-5C-32-11-31-46 0-46C31-46 32-11 0-5C-38 2-37 46 0 46C37 46 38 2 0-5Z",
  9: "M-21 39C8 57 28 34 28-10C28-58-28-56-28-17C-28 18 22 19 28-14",
  10: "M-44-36L-32-45L-32 45M18-46C2-46-3-28-3 0C-3 28 2 46 18 46C34 46 39 28 39 0C39-28 34-46 18-46Z",
  J: "M0-45L29-45M15-45L15 20C15 54-27 54-27 22",
  Q: "M0-46C-22-46-29-26-29 0C-29 26-22 45 0 45C22 45 29 26 29 0C29-26 22-46 0-46ZM0 17Q12 20 18 36Q23 51 35 49",
  K: KING,
  A: "M-27 45L0-45L27 45M-18 18L18 18M-36 45L-17 45M17 45L36 45",
  В: "M-20-45L-20 45M-31-45L1-45C32-45 32-4 0-4L-20-4M0-4C39-4 39 45 3 45L-31 45",
  Д: "M-34 50L-34 35L34 35L34 50M22 35L22-45M-19-45L31-45M-10-45Q-9 12-25 35",
  К: KING,
  Т: "M-32-28L-32-45L32-45L32-28M0-45L0 45M-14 45L14 45",
};

/**
 * A path `size` high with its centre at (x, y). A negative size turns it upside down.
 * @type {(path: string, x: number, y: number, size: number) => string}
 */
export const placed = (path, x, y, size) =>
  path.replace(
    /(-?\d+) ?(-?\d+)/g,
    (_, dx, dy) => ` ${(x + (dx * size) / 100).toFixed(1)} ${(y + (dy * size) / 100).toFixed(1)}`,
  );
