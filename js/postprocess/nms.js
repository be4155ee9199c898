/** From a detector's many overlapping boxes to one for each object. */
import { isObject, toEnum, toFlag, toOptions, toSize } from '../arguments.js';
import { invalid } from '../errors.js';
import * as c from '../generated/postprocess/scores.js';
import { consume } from '../runtime/ownership.js';
import { shapeOf } from '../runtime/view.js';
import { viewOf } from '../tensor/tensor.js';
import { toTypedArray } from '../tensor/to-bytes.js';

/** @import { Integer } from '../arguments.js' */
/** @import { Tensor } from '../tensor/tensor.js' */

/** @typedef {{scaleX: number, scaleY: number, offsetX: number, offsetY: number}} Placement */

/**
 * @typedef {object} NmsOptions
 * @property {'xyxy' | 'cxcywh'} [format] Two corners, by default, or a centre and a size.
 * @property {number} [scoreThreshold] A box needs a score above this. 0 by default.
 * @property {number} [iouThreshold] The most that two kept boxes may overlap. 0.5 by default.
 * @property {Integer} [limit] The most boxes to give: 300 by default, or `Infinity`.
 * @property {boolean} [classAgnostic] Boxes of different classes suppress each other too.
 * @property {Placement} [placement] What `placement()` gave, for boxes in the source's pixels.
 */

/**
 * @typedef {object} Detection
 * @property {[x1: number, y1: number, x2: number, y2: number]} box
 * @property {number} score
 * @property {number} label The box's best class.
 * @property {number} index Its row in `boxes`.
 */

const KEYS = /** @type {const} */ ([
  'format',
  'scoreThreshold',
  'iouThreshold',
  'limit',
  'classAgnostic',
  'placement',
]);

/**
 * @param {unknown} value
 * @param {string} name
 */
function toNumber(value, name) {
  if (typeof value === 'number' && !Number.isNaN(value)) return value;
  throw invalid(name, 'a number', value);
}

/**
 * @param {unknown} placement
 * @param {'X' | 'Y'} axis
 * @returns {(position: number) => number} From the model's input back to the source.
 */
function toSourcePixels(placement, axis) {
  if (placement === undefined) return (position) => position;
  if (!isObject(placement)) throw invalid('placement', 'what placement() gives', placement);
  const scale = toNumber(placement[`scale${axis}`], `placement.scale${axis}`);
  const offset = toNumber(placement[`offset${axis}`], `placement.offset${axis}`);
  if (scale <= 0) throw invalid(`placement.scale${axis}`, 'above 0', scale);
  return (position) => (position - offset) / scale;
}

/**
 * Non-maximum suppression, as in torchvision. Each box has its best class, and stays unless a better
 * box of that class overlaps it too much.
 * @param {Tensor} boxes `[N, 4]`.
 * @param {Tensor} scores `[N]`, or `[N, C]` for C classes.
 * @param {NmsOptions} [options]
 * @returns {Detection[]} Best first, and then by index.
 */
export function nms(boxes, scores, options) {
  const boxesView = viewOf(boxes, 'boxes');
  const scoresView = viewOf(scores, 'scores');
  const given = toOptions(options, KEYS);
  const { scoreThreshold = 0, iouThreshold = 0.5, limit = 300, placement } = given;
  const x = toSourcePixels(placement, 'X');
  const y = toSourcePixels(placement, 'Y');
  const rules = {
    format: toEnum(given.format, c.dlw_box_format, 'format'),
    score_threshold: toNumber(scoreThreshold, 'scoreThreshold'),
    iou_threshold: toNumber(iouThreshold, 'iouThreshold'),
    limit: limit === Infinity ? Number.MAX_SAFE_INTEGER : toSize(limit, 'limit'),
    class_agnostic: toFlag(given.classAgnostic, 'classAgnostic'),
  };
  return consume(c.nms({ boxes: boxesView, scores: scoresView, options: rules }).out, (kept) => {
    const [length, columns] = shapeOf(kept);
    const rows = /** @type {Float64Array} */ (toTypedArray(kept, kept.dtype));
    return Array.from({ length }, (_, i) => {
      const at = i * columns;
      return {
        box: [x(rows[at]), y(rows[at + 1]), x(rows[at + 2]), y(rows[at + 3])],
        score: rows[at + 4],
        label: rows[at + 5],
        index: rows[at + 6],
      };
    });
  });
}
