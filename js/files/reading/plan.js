/** Cuts a selection into pieces that each lie close together in the file, and merges their ranges. */

/** @import { Packing } from './layout.js' */

/** @typedef {{size: number, from: number, to: number}} Axis Its strides in the file and in the result. */
/**
 * Some steps along the first of a plan's axes, with all of the others.
 * @typedef {object} Piece
 * @property {number} size How many steps.
 * @property {number} from The offset of its first element in the file.
 * @property {number} to And in the result.
 * @property {number} first The byte at which the block of its first element starts.
 * @property {number} end
 */
/** @typedef {{first: number, end: number, pieces: Piece[]}} Range */
/**
 * In elements.
 * @typedef {object} Limits
 * @property {number} gap A piece has no wider gap inside it.
 * @property {number} span Nor does it span more than this.
 */

const MOST_PIECES = 2 ** 20;

/**
 * The same elements, walked forwards through the file, with the longest steps first.
 * @param {Axis[]} given
 */
function inFileOrder(given) {
  const shift = { from: 0, to: 0 };
  const forwards = given
    .filter(({ size }) => size > 1)
    .map(({ size, from, to }) => {
      if (from >= 0) return { size, from, to };
      shift.from += (size - 1) * from;
      shift.to += (size - 1) * to;
      return { size, from: -from, to: -to };
    });
  return { axes: forwards.sort((a, b) => b.from - a.from), shift };
}

/**
 * Finds how much one piece can hold, from the innermost axis outwards.
 * @param {Axis[]} axes
 * @param {Limits} limits
 * @returns {{cut: number, steps: number, innerSpan: number}} `steps` along the axis `cut`, each of
 *   which spans `innerSpan` elements.
 */
function findCut(axes, { gap, span }) {
  for (let cut = axes.length - 1, innerSpan = 1; ; cut--) {
    const { size, from } = axes[cut];
    const fitting = from - innerSpan > gap ? 1 : Math.floor((span - innerSpan) / from) + 1;
    if (fitting < size || cut === 0) {
      return { cut, steps: Math.min(fitting || size, size), innerSpan };
    }
    innerSpan += (size - 1) * from;
  }
}

/**
 * As `findCut`, but widens the limits where the list of pieces would fill the memory.
 * @param {Axis[]} axes
 * @param {Limits} limits
 * @param {number} copies
 * @returns {ReturnType<typeof findCut>}
 */
function findCoarseCut(axes, { gap, span }, copies) {
  const found = findCut(axes, { gap, span });
  const count = countOf(axes.slice(0, found.cut + 1)) / found.steps;
  if (count === 1 || count * copies <= MOST_PIECES) return found;
  return findCoarseCut(axes, { gap: 4 * gap, span: 4 * span }, copies);
}

/** @param {Axis[]} axes */
function countOf(axes) {
  return axes.reduce((product, { size }) => product * size, 1);
}

/**
 * @param {Axis[]} given Of one copy of the part. None is empty.
 * @param {number[]} offsets Where each copy starts in the file. They follow each other in the result.
 * @param {Packing} packing
 * @param {Limits} limits
 * @returns {{axes: Axis[], pieces: Piece[]}} The pieces are in the file's order. They may overlap.
 */
export function cutIntoPieces(given, offsets, packing, limits) {
  const { axes, shift } = inFileOrder(given);
  if (axes.length === 0) axes.push({ size: 1, from: 1, to: 1 });
  const { cut, steps, innerSpan } = findCoarseCut(axes, limits, offsets.length);
  /** @type {Piece[]} */
  const pieces = [];
  /** @type {(level: number, from: number, to: number) => void} */
  const walk = (level, from, to) => {
    const axis = axes[level];
    const step = level < cut ? 1 : steps;
    for (let i = 0; i < axis.size; i += step, from += step * axis.from, to += step * axis.to) {
      if (level < cut) {
        walk(level + 1, from, to);
        continue;
      }
      const size = Math.min(step, axis.size - i);
      const first = Math.floor(from / packing.size) * packing.nbytes;
      const blocks = Math.ceil((from + (size - 1) * axis.from + innerSpan) / packing.size);
      pieces.push({ size, from, to, first, end: blocks * packing.nbytes });
    }
  };
  const numel = countOf(axes);
  offsets.forEach((offset, i) => walk(0, offset + shift.from, i * numel + shift.to));
  return { axes: axes.slice(cut), pieces: pieces.sort((a, b) => a.first - b.first) };
}

/**
 * @param {Piece[]} pieces In the file's order.
 * @param {number} gapBytes The most that is fetched in vain to save a request.
 */
export function mergeRanges(pieces, gapBytes) {
  /** @type {Range[]} */
  const ranges = [];
  for (const piece of pieces) {
    const last = ranges.at(-1);
    if (last && piece.first - last.end <= gapBytes) {
      last.end = Math.max(last.end, piece.end);
      last.pieces.push(piece);
    } else ranges.push({ first: piece.first, end: piece.end, pieces: [piece] });
  }
  return ranges;
}
