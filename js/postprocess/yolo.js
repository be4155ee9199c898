/** From the output of a YOLO model to its objects: boxes, masks, poses and turned boxes. */
import { toEnum, toFlag, toList, toOptions, toSize } from '../arguments.js';
import { invalid } from '../errors.js';
import * as c from '../generated/postprocess/yolo.js';
import { consume } from '../runtime/ownership.js';
import { shapeOf } from '../runtime/view.js';
import { viewOf, wrap } from '../tensor/tensor.js';
import { flagged, toLimit, toSides } from './options.js';
import { cornersAt, readDetection, takeRecords } from './records.js';

/** @import { Integer } from '../arguments.js' */
/** @import { View } from '../runtime/view.js' */
/** @import { Tensor } from '../tensor/tensor.js' */
/** @import { Sides } from './options.js' */
/** @import { Corners, Detection } from './records.js' */

/**
 * @typedef {object} YoloOptions
 * @property {Sides} input The size of the letterbox that the model was given.
 * @property {Sides} source The size of the photo.
 * @property {'v8' | 'v5' | 'end-to-end'} [head] The output's layout. `'v8'`, the default, is also
 *   that of YOLO11 and 12, and `'end-to-end'` is that of YOLOv10 and 26.
 * @property {number} [scoreThreshold] A box needs a score above this. 0.25 by default.
 * @property {number} [iouThreshold] The most that two kept boxes may overlap. 0.7 by default.
 * @property {Integer} [limit] The most objects to give: 300 by default, or `Infinity`.
 * @property {boolean} [classAgnostic] Boxes of different classes suppress each other too.
 * @property {Tensor} [prototypes] A segmentation model's second output, `[1, E, h, w]`.
 * @property {readonly Integer[]} [keypoints] A pose model's `[count, 2 or 3]`, such as `[17, 3]`.
 * @property {boolean} [rotated] The model gives turned boxes.
 */

/**
 * @typedef {object} YoloMask
 * @property {number} left Where in the photo `values` starts.
 * @property {number} top
 * @property {Tensor} values `uint8` `[height, width]` over the box: 1 on the object, and 0 beside it.
 */

/**
 * @typedef {object} YoloExtras
 * @property {YoloMask} [mask] With `prototypes`.
 * @property {number[][]} [keypoints] With `keypoints`: each one's `[x, y]` or `[x, y, score]`.
 * @property {[cx: number, cy: number, width: number, height: number, radians: number]} [rotated]
 *   With `rotated`.
 * @property {Corners} [corners] With `rotated`.
 */

/** @typedef {Detection & YoloExtras} YoloDetection */

const KEYS = /** @type {const} */ ([
  'input',
  'source',
  'head',
  'scoreThreshold',
  'iouThreshold',
  'limit',
  'classAgnostic',
  'prototypes',
  'keypoints',
  'rotated',
]);

const HEADS = {
  v8: c.dlw_yolo_head.v8,
  v5: c.dlw_yolo_head.v5,
  'end-to-end': c.dlw_yolo_head.end_to_end,
};

/** @param {unknown} value */
function toKeypointShape(value) {
  const list = toList(value, 'keypoints');
  if (list.length !== 2) throw invalid('keypoints', '[count, 2 or 3]', value);
  return [0, 1].map((i) => toSize(list[i], 'each item of keypoints'));
}

/**
 * @param {YoloDetection[]} objects
 * @param {Float64Array[]} coefficients Those of each object.
 * @param {View} prototypes
 * @param {{width: number, height: number}} source
 */
function addMasks(objects, coefficients, prototypes, source) {
  try {
    objects.forEach((object, i) => {
      const { left, top, values } = c.make_mask({
        prototypes,
        coefficients: coefficients[i],
        count: coefficients[i].length,
        detection: { low: object.box.slice(0, 2), high: object.box.slice(2) },
        source,
      });
      object.mask = { left, top, values: wrap(values) };
    });
  } catch (error) {
    for (const { mask } of objects) mask?.values.dispose();
    throw error;
  }
}

/**
 * @param {Float64Array} fields
 * @param {number[]} shape
 */
function readKeypoints(fields, [length, size]) {
  return Array.from({ length }, (_, i) => [...fields.subarray(i * size, (i + 1) * size)]);
}

/**
 * @param {Float64Array} fields Of a `dlw_rectangle`.
 * @returns {YoloExtras}
 */
function readRotated(fields) {
  const [x, y, width, height, angle] = fields;
  return { rotated: [x, y, width, height, angle], corners: cornersAt(fields, 5) };
}

/**
 * The objects that a YOLO model found in one photo, as Ultralytics predicts them.
 * @param {Tensor} output The model's first output.
 * @param {YoloOptions} options
 * @returns {YoloDetection[]} Best first, in the pixels of `source`.
 */
export function decodeYolo(output, options) {
  const view = viewOf(output, 'the first argument');
  const given = toOptions(options, KEYS);
  const input = toSides(given.input, 'input');
  const source = toSides(given.source, 'source');
  const prototypes =
    given.prototypes === undefined ? undefined : viewOf(given.prototypes, 'prototypes');
  const keypoints = given.keypoints === undefined ? undefined : toKeypointShape(given.keypoints);
  const rotated = toFlag(given.rotated, 'rotated');
  const found = c.decode_yolo({
    output: view,
    input,
    source,
    options: {
      head: toEnum(given.head, HEADS, 'head'),
      ...flagged('score_threshold', given.scoreThreshold, 'scoreThreshold'),
      ...flagged('iou_threshold', given.iouThreshold, 'iouThreshold'),
      ...flagged('limit', given.limit, 'limit', toLimit),
      class_agnostic: toFlag(given.classAgnostic, 'classAgnostic'),
      prototypes,
      keypoints,
      has_keypoints: keypoints !== undefined,
      rotated,
    },
  });
  return consume(found.extras, () => {
    /** @type {YoloDetection[]} */
    const objects = takeRecords(found.detections, readDetection);
    const [, length] = shapeOf(found.extras);
    if (length === 0) return objects;
    const extras = takeRecords(found.extras, (fields, at) => fields.subarray(at, at + length));
    if (prototypes) addMasks(objects, extras, prototypes, source);
    objects.forEach((object, i) => {
      if (keypoints) object.keypoints = readKeypoints(extras[i], keypoints);
      if (rotated) Object.assign(object, readRotated(extras[i]));
    });
    return objects;
  });
}
