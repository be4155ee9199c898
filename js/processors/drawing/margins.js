/** Finds the print on a page. */
import * as c from '../../generated/processors/pixels.js';
import { scope } from '../../tensor/scope.js';
import { Tensor, viewOf } from '../../tensor/tensor.js';
import { BAND_PIXELS, levelsOf } from './levels.js';

/** @import { Pixels } from '../../image/pixels.js' */
/** @import { Size } from '../config.js' */
/** @import { Box } from '../plan.js' */

/** What is darker is print, once the greys are stretched from 0 to 255. */
const PAPER_FROM = 200;

/**
 * The darkest grey of each row and of each column, and the lightest of all.
 * @param {Pixels} pixels
 * @param {Size} size
 * @param {'L' | undefined} color `'L'` for Pillow's grey, and otherwise torchvision's.
 */
function surveyGreys(pixels, { width, height }, color) {
  const [rows, columns] = [height, width].map((side) => Tensor.empty([side], 'uint8').fill(255));
  const step = Math.ceil(BAND_PIXELS / width);
  let lightest = 0;
  for (let top = 0; top < height; top += step) {
    const crop = { left: 0, top, width, height: Math.min(step, height - top) };
    const band = scope(() =>
      c.find_darkest({
        image: viewOf(levelsOf(pixels, { crop }, { color }), 'the band'),
        rows: viewOf(rows.slice([top, height]), 'the rows'),
        columns: viewOf(columns, 'the columns'),
      }),
    );
    lightest = Math.max(lightest, band.lightest);
  }
  const copyOf = (/** @type {Tensor} */ greys) => /** @type {Uint8Array} */ (greys.toTypedArray());
  return { rows: copyOf(rows), columns: copyOf(columns), lightest };
}

/**
 * @param {Pixels} pixels
 * @param {Size} size
 * @param {{isPil: boolean, isGrey: boolean}} kind
 * @returns {Box | false} Nothing for a page of one grey.
 */
export function findPrint(pixels, size, { isPil, isGrey }) {
  const color = isPil || isGrey ? 'L' : undefined;
  const { rows, columns, lightest } = scope(() => surveyGreys(pixels, size, color));
  const darkest = rows.reduce((a, b) => Math.min(a, b));
  if (darkest === lightest) return false;
  const rounded = isPil ? Number : Math.fround;
  /** @param {number} grey */
  const isPrint = (grey) =>
    rounded(rounded((grey - darkest) / (lightest - darkest)) * 255) < PAPER_FROM;
  const [left, top] = [columns.findIndex(isPrint), rows.findIndex(isPrint)];
  const [right, bottom] = [columns.reverse().findIndex(isPrint), rows.reverse().findIndex(isPrint)];
  return { left, top, width: size.width - left - right, height: size.height - top - bottom };
}
