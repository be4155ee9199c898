/** A detector's queries, as boxes on the photo. A query is one of the objects that it proposes. */
import { toOptions } from '../../arguments.js';
import { toLimit } from '../../postprocess/options.js';
import { sigmoid, softmax, topk } from '../../postprocess/scores.js';
import { eachImage, readerOf, rowOf, toThreshold } from './inputs.js';

/** @import { Integer } from '../../arguments.js' */
/** @import { Tensor } from '../../tensor/tensor.js' */
/** @import { Size } from '../config.js' */
/** @import { Processor } from '../processor.js' */
/** @import { ModelOutputs, SizesOption } from './inputs.js' */

/**
 * @typedef {object} DetectionSettings
 * @property {number} [threshold] A box needs a score above this. 0.5 or 0.1, by the class.
 * @property {Integer} [topK] For ConditionalDetr, DeformableDetr and RfDetr: the most boxes.
 */
/** @typedef {SizesOption & DetectionSettings} ObjectDetectionOptions */
/**
 * @typedef {object} DetectedObject
 * @property {[x1: number, y1: number, x2: number, y2: number]} box
 * @property {number} score
 * @property {number} label
 */
/**
 * From `[queries, classes]` to the scores of the candidates, and each one's query and label.
 * @typedef {(logits: Tensor) => {scores: Tensor, identify: (index: number) => number[]}} Scoring
 */
/**
 * @typedef {object} Detector
 * @property {Scoring} scoring
 * @property {number} threshold
 * @property {number} [topK] Without it, there are as many boxes as queries at most.
 * @property {boolean} [takesTopK]
 * @property {boolean} [isSquare] The model saw the photo at the top left of a square.
 */

const { fround } = Math;

/**
 * @param {Tensor} scores `[queries, classes]`.
 * @param {(best: Tensor) => Tensor} activate
 * @returns {ReturnType<Scoring>}
 */
function bestOfEach(scores, activate = (best) => best) {
  const { values, indices } = topk(scores, 1);
  const labels = /** @type {Int32Array} */ (indices.toTypedArray());
  return { scores: activate(values), identify: (query) => [query, labels[query]] };
}

/** @type {Scoring} A query's classes exclude each other, and the last is "no object". */
const oneClass = (logits) => bestOfEach(softmax(logits).slice(null, [0, -1]));

/** @type {Scoring} A query has the text that it matches best. */
const bestText = (logits) => bestOfEach(logits, sigmoid);

/** @type {Scoring} A query is a candidate once for each class. */
function anyClasses(logits) {
  const classes = logits.size(1);
  return {
    scores: sigmoid(logits),
    identify: (index) => [Math.floor(index / classes), index % classes],
  };
}

const DETR = { scoring: oneClass, threshold: 0.5 };
const CONDITIONAL = { scoring: anyClasses, threshold: 0.5, topK: 100, takesTopK: true };
const OWL = { scoring: bestText, threshold: 0.1 };

/** @type {Record<string, Detector>} */
const DETECTORS = {
  ConditionalDetr: CONDITIONAL,
  DeformableDetr: CONDITIONAL,
  Detr: DETR,
  GroundingDino: OWL,
  OwlViT: OWL,
  Owlv2: { scoring: bestText, threshold: 0.1, isSquare: true },
  RfDetr: { scoring: anyClasses, threshold: 0.5, takesTopK: true },
  RTDetr: { scoring: anyClasses, threshold: 0.5 },
  Yolos: DETR,
};

/**
 * @param {Float32Array} box Its centre and size, as shares of `span`.
 * @param {Size} span
 * @returns {DetectedObject['box']}
 */
function cornersOf([x, y, width, height], span) {
  return [
    fround(fround(x - width / 2) * span.width),
    fround(fround(y - height / 2) * span.height),
    fround(fround(x + width / 2) * span.width),
    fround(fround(y + height / 2) * span.height),
  ];
}

/**
 * Python's `post_process_object_detection`.
 * @param {Processor} processor
 * @param {ModelOutputs} outputs `logits` and `pred_boxes`.
 * @param {ObjectDetectionOptions} [options]
 * @returns {DetectedObject[][]} For each image, best first.
 */
export function postProcessObjectDetection(processor, outputs, options) {
  const { row } = rowOf(processor, DETECTORS, 'postProcessObjectDetection');
  const given = toOptions(options, ['sizes', 'threshold', ...(row.takesTopK ? ['topK'] : [])]);
  const read = readerOf(outputs);
  const logits = read('logits', [
    'images',
    'queries',
    row.scoring === oneClass ? 'classes + 1' : 'classes',
  ]);
  const boxes = read('pred_boxes', ['images', 'queries', 4]);
  const { threshold = row.threshold, topK = row.topK ?? logits.size(1) } = given;
  const [bar, limit] = [toThreshold(threshold, 'threshold'), toLimit(topK, 'topK')];

  return eachImage(logits, given.sizes, (image, size = { width: 1, height: 1 }) => {
    const side = Math.max(size.width, size.height);
    const span = row.isSquare ? { width: side, height: side } : size;
    const { scores, identify } = row.scoring(logits.select(0, image));
    const best = topk(scores.flatten(), Math.min(limit, scores.numel()));
    const ranked = /** @type {Float32Array} */ (best.values.toTypedArray());
    const indices = /** @type {Int32Array} */ (best.indices.toTypedArray());
    const centred = /** @type {Float32Array} */ (
      boxes.select(0, image).toTypedArray({ dtype: 'float32' })
    );
    /** @type {DetectedObject[]} */
    const objects = [];
    for (const [rank, score] of ranked.entries()) {
      if (score <= bar) break;
      if (Number.isNaN(score)) continue;
      const [query, label] = identify(indices[rank]);
      objects.push({ box: cornersOf(centred.subarray(4 * query), span), score, label });
    }
    return objects;
  });
}
