/** From a detector's many overlapping boxes to one for each object. */
import { toEnum, toFlag, toOptions } from '../arguments.js';
import * as c from '../generated/postprocess/nms.js';
import { viewOf } from '../tensor/tensor.js';
import { flagged, toLimit, toNumber, toPlacement } from './options.js';
import { readDetection, takeRecords } from './records.js';

/** @import { Integer } from '../arguments.js' */
/** @import { Tensor } from '../tensor/tensor.js' */
/** @import { Placement } from './options.js' */
/** @import { Detection } from './records.js' */

/**
 * @typedef {object} NmsOptions
 * @property {'xyxy' | 'cxcywh'} [format] Two corners, by default, or a centre and a size.
 * @property {number} [scoreThreshold] A box needs a score above this. 0 by default.
 * @property {number} [iouThreshold] The most that two kept boxes may overlap. 0.5 by default.
 * @property {Integer} [limit] The most boxes to give: 300 by default, or `Infinity`.
 * @property {boolean} [classAgnostic] Boxes of different classes suppress each other too.
 * @property {Placement} [placement] What `placement()` gave, for boxes in the source's pixels.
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
  const { scoreThreshold = 0, placement } = given;
  const rules = {
    format: toEnum(given.format, c.dlw_box_format, 'format'),
    score_threshold: toNumber(scoreThreshold, 'scoreThreshold'),
    ...flagged('iou_threshold', given.iouThreshold, 'iouThreshold'),
    ...flagged('limit', given.limit, 'limit', toLimit),
    class_agnostic: toFlag(given.classAgnostic, 'classAgnostic'),
    placement: placement === undefined ? undefined : toPlacement(placement),
  };
  const { out } = c.nms({ boxes: boxesView, scores: scoresView, options: rules });
  return takeRecords(out, readDetection);
}
