/** Where everything lies on a stage of a given size. Pure arithmetic, in CSS pixels. */

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {width: number, turn: number}} Spot A card's centre, width and degrees of turn. */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */
/** @typedef {ReturnType<typeof stageOf>} Stage */
/** @typedef {ReturnType<typeof layoutOf>} Layout */

export const CARD_RATIO = 7 / 5;
/** The room for a pair, in card widths. */
const CELL = { width: 1.58, height: 1.74 };
/** How much of a card's width and height must show for its index to be read. */
const INDEX = { width: 0.3, height: 0.38 };
/** Pairs read best side by side, so a taller grid must make the cards this much larger. */
const WORTH_A_ROW = 1.15;
/** The cards' size in a hand of one row, two rows and so on. */
const ROW_SCALES = [1, 0.86, 0.78, 0.72];

/** @param {number} low @param {number} value @param {number} high */
export const clamp = (low, value, high) => Math.max(low, Math.min(value, high));

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** From -1 to 1, and always the same for the same text. @param {string} text */
export const scatter = (text) =>
  Math.sin([...text].reduce((sum, letter) => sum * 7.3 + letter.charCodeAt(0), 0));

/**
 * What stays put during a game. `unit` is the size of one design pixel.
 * @param {number} width @param {number} height @param {number} opponents
 */
export function stageOf(width, height, opponents) {
  const wide = width > height * 1.15;
  const fit = wide ? Math.min(width / 800, height / 480) : Math.min(width / 390, height / 700);
  const unit = clamp(0.82, fit, 1.6);
  const rim = wide
    ? { top: 36 * unit, across: Math.min(width * 0.5 - 20 * unit, 560 * unit), down: height * 0.44 }
    : { top: 40 * unit, across: width * 0.64, down: 84 * unit };
  const pitch = Math.min(((wide ? 1.72 * rim.across : width) - 6) / opponents, 170 * unit);
  const seats = Array.from({ length: opponents }, (_, n) => {
    const aside = (n - (opponents - 1) / 2) * pitch;
    const drop = rim.down * (1 - Math.sqrt(1 - (aside / rim.across) ** 2));
    return { x: width / 2 + aside, y: rim.top + drop };
  });
  const pile = (wide ? 58 : 54) * unit;
  const seatsEnd = Math.max(...seats.map(({ y }) => y)) + (wide ? 44 : 84) * unit;
  const pileX = wide ? width / 2 - rim.across + 70 * unit : 20 * unit;
  const besideSeat = opponents === 1 ? rim.top + 104 * unit : seatsEnd + pile * 0.8;
  const pileY = wide ? height * 0.5 : besideSeat;
  return {
    width,
    height,
    wide,
    unit,
    rim,
    seats,
    pitch,
    seatsEnd,
    cardWidth: (wide ? 92 : 100) * unit,
    talon: { x: pileX, y: pileY, width: pile, turn: 0 },
    discard: { x: width - pileX + (wide ? -6 : 8) * unit, y: pileY, width: pile, turn: 0 },
  };
}

/** @param {Stage} stage @param {number} held Cards in the hand. @param {number} places Pairs and drop places. */
export function layoutOf(stage, held, places) {
  const hand = handOf(stage, held);
  const promptY = hand.top - 28 * stage.unit;
  const { width, talon, unit, wide } = stage;
  const top = wide ? stage.rim.top + 58 * unit : stage.seatsEnd;
  const bottom = promptY - 20 * unit;
  const inset = talon.x + talon.width * (wide ? 1.9 : 1.25);
  const between = gridOf({ left: inset, right: width - inset, top, bottom }, places, 84 * unit);
  const under = { left: 6, right: width - 6, top: talon.y + talon.width * 0.75, bottom };
  const below = gridOf(under, places, 84 * unit);
  const cells = wide || between[0].width > below[0].width * WORTH_A_ROW ? between : below;
  return { hand: hand.spots, handTop: hand.top, promptY, cells };
}

/** A fan, or several one behind another when one would hide the indices. @param {Stage} stage @param {number} count */
function handOf({ width: stageWidth, height, wide, unit, cardWidth }, count) {
  const room = wide ? Math.min(stageWidth - 410 * unit, 720 * unit) : stageWidth - 26 * unit;
  /** @param {number} scale @param {number} n */
  const fits = (scale, n) =>
    cardWidth * scale * (1 + INDEX.width * (Math.ceil(count / (n + 1)) - 1)) <= room;
  const rows = ROW_SCALES.findIndex(fits) + 1 || ROW_SCALES.length;
  const width = cardWidth * ROW_SCALES[rows - 1];
  const tall = width * CARD_RATIO;
  const perRow = Math.ceil(count / rows);
  const step = Math.min(
    width * 0.62,
    (room - width - (rows > 1 ? 0 : 16 * unit)) / (perRow - 1 || 1),
  );
  const radius = Math.max(room, 400) * (rows > 1 ? 4.5 : 1.5);
  const floor = height - (wide ? 0 : 62 * unit);
  const front = floor - tall * (rows > 1 ? 0.12 : wide ? 0.32 : 0.47);
  const spots = Array.from({ length: count }, (_, n) => {
    const row = Math.floor(n / perRow);
    const inRow = Math.min(perRow, count - row * perRow);
    const aside = ((n % perRow) - (inRow - 1) / 2) * step;
    const y = front - (rows - 1 - row) * tall * INDEX.height + aside ** 2 / (2 * radius);
    return { x: stageWidth / 2 + aside, y, width, turn: (aside / radius) * (180 / Math.PI) };
  });
  return { spots, top: front - tall / 2 - (rows - 1) * tall * INDEX.height };
}

/** The largest cells that fit, in centred rows. @param {Box} box @param {number} places @param {number} widest @returns {Spot[]} */
function gridOf({ left, top, right, bottom }, places, widest) {
  const count = Math.max(places, 1);
  let best = { columns: 1, width: Number.NEGATIVE_INFINITY };
  for (let rows = 1; rows <= count; rows++) {
    const columns = Math.ceil(count / rows);
    const across = (right - left) / columns / CELL.width;
    const width = Math.min(widest, across, (bottom - top) / rows / CELL.height);
    if (width > best.width * WORTH_A_ROW) best = { columns, width };
  }
  const { columns, width } = best;
  const rows = Math.ceil(count / columns);
  return Array.from({ length: count }, (_, n) => {
    const row = Math.floor(n / columns);
    const inRow = Math.min(columns, count - row * columns);
    const x = (left + right) / 2 + ((n % columns) - (inRow - 1) / 2) * width * CELL.width;
    const y = (top + bottom) / 2 + (row - (rows - 1) / 2) * width * CELL.height;
    return { x, y, width, turn: 0 };
  });
}

/** @param {Spot} cell @param {string} card @param {"alone" | "under" | "over"} role @returns {Spot} */
export function inCell({ x, y, width }, card, role) {
  const [right, down, turn] = {
    alone: [0, 0, 0],
    under: [-0.18, -0.06, -3],
    over: [0.2, 0.08, 8],
  }[role];
  return { x: x + right * width, y: y + down * width, width, turn: turn + 2.5 * scatter(card) };
}

/** A trump that is held up over the table for all to see. @param {Stage} stage @param {Layout} layout @returns {Spot} */
export function onShow({ wide, cardWidth }, { cells }) {
  const { x, y, width } = cells[wide ? cells.length - 1 : 0];
  const clear = (width + cardWidth) / 2;
  return wide
    ? { x: x + clear * 1.2, y, width: cardWidth, turn: 9 }
    : { x: x + width * 0.5, y: y - clear * 1.1, width: cardWidth, turn: 9 };
}

/** One of the card backs that an opponent holds. @param {Stage} stage @param {Point} seat @param {number} n @param {number} count @returns {Spot} */
export function inFan({ unit, wide, pitch }, seat, n, count) {
  const lean = (n - (count - 1) / 2) * Math.min(0.24, 1.1 / count);
  const roomy = !wide && pitch > 110 * unit;
  const reach = (roomy ? 52 : 30) * unit;
  const width = (roomy ? 34 : 25) * unit;
  const aside = Math.sin(lean) * reach;
  const rise = Math.cos(lean) * reach;
  const degrees = lean * (180 / Math.PI) * 0.8;
  return wide
    ? { x: seat.x + 50 * unit + aside, y: seat.y + 26 * unit - rise, width, turn: degrees }
    : {
        x: seat.x + aside,
        y: seat.y + (roomy ? 62 : 58) * unit - reach + rise,
        width,
        turn: -degrees,
      };
}
