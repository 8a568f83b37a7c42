// Pieces of SVG as text. They only ever become images, so nothing here is parsed into the page.

export const INK = "#2b1d24";
export const GOLD = "#f0bd45";
export const BRONZE = "#b47a1e";
export const WHITE = "#fffdf6";
export const SKIN = "#fbdcbc";
export const RED = "#cf2233";
export const BLUE = "#2a5cae";
export const GREEN = "#22824f";
export const STEEL = "#d5dfea";
export const WOOD = "#94562a";
export const SABLE = "#6d4228";

/** A shape with an inked edge. @type {(fill: string, d: string) => string} */
export const shape = (fill, d) => `<path fill="${fill}" d="${d}"/>`;

/** Colour with no edge. @type {(fill: string, d: string) => string} */
export const wash = (fill, d) => `<path fill="${fill}" stroke="none" d="${d}"/>`;

/** @type {(colour: string, width: number, d: string, dashes?: string) => string} */
export const line = (colour, width, d, dashes = "none") =>
  `<path stroke="${colour}" stroke-width="${width}" stroke-dasharray="${dashes}" d="${d}"/>`;

/** A thick line with inked edges. @type {typeof line} */
export const band = (colour, width, d, dashes) =>
  line(INK, width + 2, d, dashes) + line(colour, width, d, dashes);

/** @type {(colour: string, width: number, gap: number, d: string) => string} */
export const dots = (colour, width, gap, d) => line(colour, width, d, `0 ${gap}`);

/** @type {(width: number, d: string) => string} */
export const pearls = (width, d) =>
  dots("#6b5346", width + 1.3, width + 0.7, d) + dots(WHITE, width, width + 0.7, d);

/** The path of an ellipse. @type {(x: number, y: number, rx: number, ry?: number) => string} */
export const oval = (x, y, rx, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;

/** @type {(colour: string, x: number, y: number, radius: number) => string} */
export const gem = (colour, x, y, radius) =>
  shape(colour, oval(x, y, radius, radius * 1.2)) +
  wash("#fffc", oval(x - radius / 3, y - radius / 2.5, radius / 3));

/** @type {(transform: string, ...parts: string[]) => string} */
export const moved = (transform, ...parts) => `<g transform="${transform}">${parts.join("")}</g>`;

/** The parts, and their reflection about x = 0. @type {(...parts: string[]) => string} */
export const mirrored = (...parts) => parts.join("") + moved("scale(-1 1)", ...parts);

/** Copies turned evenly about the origin. @type {(count: number, ...parts: string[]) => string} */
export const around = (count, ...parts) =>
  Array.from({ length: count }, (_, n) => moved(`rotate(${(360 * n) / count})`, ...parts)).join("");

/**
 * The address of an image. Its origin is its centre, and it is 200 by 280 unless `box` says otherwise.
 * @type {(parts: string[], box?: string) => string}
 */
export const image = (parts, box = "-100 -140 200 280") =>
  `data:image/svg+xml,${encodeURIComponent(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}" fill="none" stroke="${INK}" ` +
      `stroke-width="1.1" stroke-linecap="round" stroke-linejoin="round">${parts.join("")}</svg>`,
  )}`;
