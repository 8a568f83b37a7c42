/** Shortens the names at a table to the room that a seat has, and keeps them told apart. */

const pen = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);

/** @param {string[]} names @param {number} room In pixels. @param {string} font @returns {string[]} */
export function shortNames(names, room, font) {
  pen.font = font;
  /** The longest that fits of what `join` makes of ever fewer letters. @param {string} text @param {(letters: string[], n: number) => string} join */
  const fitted = (text, join) => {
    const letters = [...text];
    let label = text;
    for (let n = letters.length - 1; n > 0 && pen.measureText(label).width > room; n--)
      label = join(letters, n);
    return label;
  };
  /** @param {string} text */
  const beginning = (text) =>
    fitted(text, (letters, n) => `${letters.slice(0, n).join("").trim()}…`);
  /** @type {((name: string, seat: number) => string)[]} Each is for the names that the one before leaves alike. */
  const ways = [
    beginning,
    (name) => beginning(name.replace(/^(\P{L}*\p{L})\S*\s(?:.*\s)?/u, "$1. ")),
    (name) => fitted(name, (all, n) => `${all[0]}…${all.slice(all.length - n + 1).join("")}`),
    (name, seat) => beginning(`${seat}. ${name}`),
  ];
  let labels = names.map(() => "");
  for (const [attempt, way] of ways.entries()) {
    // A label must not begin another's name either, or it could stand for both.
    const stems = labels.map((label) => label.replace(/…$/, ""));
    /** @param {number} n */
    const isAlike = (n) =>
      names.some(
        (other, k) =>
          k !== n &&
          (labels[k] === labels[n] || (stems[n] !== labels[n] && other.startsWith(stems[n]))),
      );
    labels = names.map((name, n) => (!attempt || isAlike(n) ? way(name, n + 1) : labels[n]));
  }
  return labels;
}
