/** Rectangles at any angle: around points, and around lines of text. */
import { refuseExtra, toOptions } from '../arguments.js';
import { failure } from '../errors.js';
import * as c from '../generated/postprocess/rectangles.js';
import { viewOf } from '../tensor/tensor.js';
import { flagged, toLimit, toNumbers, toSides } from './options.js';
import { cornersAt, takeRecords } from './records.js';

/** @import { Integer } from '../arguments.js' */
/** @import { Tensor } from '../tensor/tensor.js' */
/** @import { Sides } from './options.js' */
/** @import { Corners, Point } from './records.js' */

/**
 * @typedef {object} Rectangle
 * @property {Point} center
 * @property {number} width
 * @property {number} height
 * @property {number} angle From the x axis to the side that is `width`, from -π/4 up to π/4.
 * @property {Corners} corners
 */

/**
 * @typedef {object} TextBoxOptions
 * @property {Sides} source The photo that the map spans.
 * @property {number} [threshold] A pixel above this is text. 0.3 by default.
 * @property {number} [boxThreshold] The least score of a box. 0.6 by default.
 * @property {number} [unclipRatio] How much a box grows. 1.5 by default.
 * @property {number} [minSize] The least side of a box before it grows. 3 by default.
 * @property {Integer} [limit] The most outlines to examine: 1000 by default, or `Infinity`.
 */

/** @typedef {{corners: Corners, score: number}} TextBox */

/**
 * The rectangle of least area around points.
 * @param {ArrayLike<number>} points An x and a y for each, as in an outline of `findContours`.
 * @param {never[]} extra
 * @returns {Rectangle}
 */
export function minAreaRect(points, ...extra) {
  refuseExtra(extra);
  const values = toNumbers(points, 'points');
  const { length } = values;
  if (length % 2 !== 0) {
    throw failure('DLW_INVALID', `points must be pairs of x and y, but has ${length} items`);
  }
  const { out } = c.fit_rectangle({ points: values, count: length / 2 });
  return /** @type {Rectangle} */ ({ ...out, corners: cornersAt(out.corners, 0) });
}

/**
 * Boxes around the lines of text that a PaddleOCR detector found.
 * @param {Tensor} probabilities The detector's output: `[H, W]`, after any axes of length 1.
 * @param {TextBoxOptions} options
 * @returns {TextBox[]} In the pixels of `source`, from the bottom of the photo up.
 */
export function textBoxes(probabilities, options) {
  const view = viewOf(probabilities, 'the first argument');
  const given = toOptions(options, [
    'source',
    'threshold',
    'boxThreshold',
    'unclipRatio',
    'minSize',
    'limit',
  ]);
  const { out } = c.find_text_boxes({
    probabilities: view,
    source: toSides(given.source, 'source'),
    options: {
      ...flagged('threshold', given.threshold, 'threshold'),
      ...flagged('box_threshold', given.boxThreshold, 'boxThreshold'),
      ...flagged('unclip_ratio', given.unclipRatio, 'unclipRatio'),
      ...flagged('min_size', given.minSize, 'minSize'),
      ...flagged('limit', given.limit, 'limit', toLimit),
    },
  });
  return takeRecords(out, (fields, at) => ({
    corners: cornersAt(fields, at),
    score: fields[at + 8],
  }));
}
