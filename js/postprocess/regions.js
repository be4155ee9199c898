/** The regions of a mask, and their outlines. */
import { toEnum, toOptions } from '../arguments.js';
import { invalid } from '../errors.js';
import * as c from '../generated/postprocess/regions.js';
import { build, consume } from '../runtime/ownership.js';
import { viewOf, wrap } from '../tensor/tensor.js';
import { toTypedArray } from '../tensor/to-bytes.js';
import { takeRanges, takeRecords } from './records.js';

/** @import { Tensor } from '../tensor/tensor.js' */
/** @import { Point } from './records.js' */

/**
 * @typedef {object} Component
 * @property {number} left
 * @property {number} top
 * @property {number} width
 * @property {number} height
 * @property {number} area Its number of pixels.
 * @property {Point} centroid Their mean position.
 */

/**
 * @param {Float64Array} fields
 * @param {number} at
 * @returns {Component}
 */
function readComponent(fields, at) {
  return {
    left: fields[at],
    top: fields[at + 1],
    width: fields[at + 2],
    height: fields[at + 3],
    area: fields[at + 4],
    centroid: [fields[at + 5], fields[at + 6]],
  };
}

/**
 * Numbers the regions of pixels that are not 0, from 1, in the order of their first pixels.
 * @param {Tensor} mask `[H, W]`.
 * @param {{connectivity?: 4 | 8}} [options] With 4, pixels that share only a corner are not joined.
 * @returns {{labels: Tensor, components: Component[]}} `labels` is `int32`, with 0 for the
 *   background. `components[i]` describes label `i + 1`.
 */
export function connectedComponents(mask, options) {
  const view = viewOf(mask, 'the first argument');
  const { connectivity = 8 } = toOptions(options, ['connectivity']);
  if (connectivity !== 4 && connectivity !== 8) {
    throw invalid('connectivity', '4 or 8', connectivity);
  }
  const found = c.find_components({ mask: view, options: { connectivity } });
  /** @type {Component[]} */
  let components = [];
  const labels = build(found.labels, () => {
    components = takeRecords(found.components, readComponent);
  });
  return { labels: wrap(labels), components };
}

/**
 * The outlines of the regions of pixels that are not 0, as OpenCV's `findContours` gives them.
 * @param {Tensor} mask `[H, W]`.
 * @param {{mode?: 'external' | 'list'}} [options] `'list'` adds holes, and what lies in them.
 * @returns {Int32Array<ArrayBuffer>[]} For each outline, the x and y of each pixel where it turns.
 */
export function findContours(mask, options) {
  const view = viewOf(mask, 'the first argument');
  const mode = toEnum(toOptions(options, ['mode']).mode, c.dlw_contour_mode, 'mode');
  const { points, offsets } = c.find_contours({ mask: view, mode });
  return consume(offsets, () => {
    const all = /** @type {Int32Array<ArrayBuffer>} */ (
      consume(points, () => toTypedArray(points, points.dtype))
    );
    return takeRanges(offsets, (start, end) => all.slice(2 * start, 2 * end));
  });
}
