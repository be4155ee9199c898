/** Divides a photo into segments: one for each object, and for each kind of background. */
import { isList, toInteger, toOptions } from '../../arguments.js';
import { invalid, kindOf } from '../../errors.js';
import * as c from '../../generated/postprocess/answer_masks.js';
import { toNumber } from '../../postprocess/options.js';
import { takeRecords } from '../../postprocess/records.js';
import { softmax, topk } from '../../postprocess/scores.js';
import { take } from '../../tensor/operations.js';
import { Tensor, viewOf, wrap } from '../../tensor/tensor.js';
import { eachImage, readerOf, rowOf, sidesOfMaps, toThreshold } from './inputs.js';
import { QUERY_MODELS, readQueries } from './queries.js';

/** @import { Integer, Integers } from '../../arguments.js' */
/** @import { Processor } from '../processor.js' */
/** @import { ModelOutputs, SizesOption } from './inputs.js' */

/**
 * @typedef {object} PanopticSettings
 * @property {number} [threshold] A query needs a score above this. 0.5 by default.
 * @property {number} [maskThreshold] From this on, a query claims a pixel. 0.5 by default.
 * @property {number} [overlapMaskAreaThreshold]
 *   It must win more than this share of as many pixels as it claims. 0.8 by default.
 * @property {Integers | ReadonlySet<Integer>} [labelIdsToFuse] Labels that have one segment at most.
 */
/** @typedef {SizesOption & PanopticSettings} PanopticSegmentationOptions */
/** @typedef {{id: number, label: number, score: number}} Segment */
/**
 * @typedef {object} PanopticSegmentation
 * @property {Tensor} segmentation `int32 [height, width]`: a segment's id, or 0 for none. All -1 if
 *   no query passes `threshold`.
 * @property {Segment[]} segments
 */
/** @typedef {{index: number, label: number, score: number}} Query */

const KEYS = /** @type {const} */ ([
  'sizes',
  'threshold',
  'maskThreshold',
  'overlapMaskAreaThreshold',
  'labelIdsToFuse',
]);

/** @param {unknown} labels */
function toLabelSet(labels = []) {
  if (!isList(labels) && kindOf(labels) !== 'Set') {
    throw invalid('labelIdsToFuse', 'a list or a Set of labels', labels);
  }
  const items = /** @type {Iterable<unknown>} */ (labels);
  return new Set(Array.from(items, (label) => toInteger(label, 'a label to fuse')));
}

/**
 * The queries that found an object.
 * @param {Tensor} logits `[queries, classes]`.
 * @param {number} bar
 * @returns {Query[]}
 */
function passingQueries(logits, bar) {
  const { values, indices } = topk(softmax(logits), 1);
  const scores = /** @type {Float32Array} */ (values.toTypedArray());
  const labels = /** @type {Int32Array} */ (indices.toTypedArray());
  const noObject = logits.size(1) - 1;
  return Array.from(labels, (label, index) => ({ index, label, score: scores[index] })).filter(
    ({ label, score }) => label !== noObject && score > bar,
  );
}

/**
 * Gives each query the id of its segment, or 0. Python's count starts again after a fused label, so
 * that two segments may share an id. Here they never do.
 * @param {Query[]} queries
 * @param {boolean[]} survives
 * @param {Set<number>} fused
 */
function numberSegments(queries, survives, fused) {
  /** @type {Segment[]} */
  const segments = [];
  /** @type {Map<number, number>} */
  const fusedIds = new Map();
  const ids = queries.map(({ label, score }, i) => {
    if (!survives[i]) return 0;
    const id = fusedIds.get(label) ?? segments.length + 1;
    if (id > segments.length) segments.push({ id, label, score: Number(score.toFixed(6)) });
    if (fused.has(label)) fusedIds.set(label, id);
    return id;
  });
  return { ids, segments };
}

/**
 * Python's `post_process_panoptic_segmentation`.
 * @param {Processor} processor
 * @param {ModelOutputs} outputs
 * @param {PanopticSegmentationOptions} [options]
 * @returns {PanopticSegmentation[]} One for each image.
 */
export function postProcessPanopticSegmentation(processor, outputs, options) {
  const { row } = rowOf(processor, QUERY_MODELS, 'postProcessPanopticSegmentation');
  const given = toOptions(options, KEYS);
  const { threshold = 0.5, maskThreshold = 0.5, overlapMaskAreaThreshold = 0.8 } = given;
  const bar = toThreshold(threshold, 'threshold');
  const maskBar = toThreshold(maskThreshold, 'maskThreshold');
  const leastShare = toNumber(overlapMaskAreaThreshold, 'overlapMaskAreaThreshold');
  const fused = toLabelSet(given.labelIdsToFuse);
  const { classes, masks } = readQueries(readerOf(outputs), row);
  const through = row.through ?? sidesOfMaps(masks);

  return eachImage(masks, given.sizes, (image, size = through) => {
    const queries = passingQueries(classes.select(0, image), bar);
    if (queries.length === 0) {
      const segmentation = Tensor.empty([size.height, size.width], 'int32').fill(-1);
      return { segmentation, segments: [] };
    }
    const contest = c.compete({
      logits: viewOf(masks.select(0, image), 'the masks'),
      queries,
      count: queries.length,
      options: { sigmoid_size: through, size, threshold: maskBar },
    });
    const survives = takeRecords(contest.areas, (fields, at) => {
      const [won, claimed] = [fields[at], fields[at + 1]];
      return won > 0 && claimed > 0 && Math.fround(won / claimed) > leastShare;
    });
    const { ids, segments } = numberSegments(queries, survives, fused);
    return { segmentation: take(Tensor.from(ids, 'int32'), wrap(contest.winners), 0), segments };
  });
}
