/** The steps that classes are made of. All run inside a scope, and may change their input. */
import * as c from '../../generated/audio/features.js';
import { Tensor, viewOf, wrap } from '../../tensor/tensor.js';

/** @import { Padding } from './config.js' */

/** @param {Tensor} tensor */
const view = (tensor) => viewOf(tensor, 'features');

/** @type {Padding} */
export const ZEROS = { value: 0, isLeft: false };

/** @param {Tensor[]} items */
export const lengthsOf = (items) => items.map((item) => item.size(0));

/** @param {number[]} lengths */
export const longest = (lengths) => lengths.reduce((a, b) => Math.max(a, b));

/** @type {(length: number, step: number) => number} */
export const roundUp = (length, step) => Math.ceil(length / step) * step;

/**
 * @param {Tensor} batch
 * @param {(row: Tensor, index: number) => void} work
 */
export function forEachRow(batch, work) {
  for (let index = 0; index < batch.size(0); index++) work(batch.select(0, index), index);
  return batch;
}

/**
 * Stacks items whose first axis is time.
 * @param {Tensor[]} items
 * @param {number} length
 * @param {Padding} padding
 */
export function stackPadded(items, length, { value, isLeft }) {
  if (items.length === 1 && items[0].size(0) === length) return items[0].unsqueeze(0);
  const batch = Tensor.empty([items.length, length, ...items[0].shape.slice(1)]);
  return forEachRow(batch, (row, index) => {
    const start = isLeft ? length - items[index].size(0) : 0;
    const end = start + items[index].size(0);
    row.slice([start, end]).copyFrom(items[index]);
    row.slice(isLeft ? [0, start] : [end, null]).fill(value);
  });
}

/**
 * 1 where `stackPadded` puts items of these lengths.
 * @param {number[]} lengths
 * @param {number} length
 * @param {Padding} padding
 * @param {'int32' | 'bool'} dtype
 */
export function maskOf(lengths, length, { isLeft }, dtype = 'int32') {
  return forEachRow(Tensor.zeros([lengths.length, length], dtype), (row, index) => {
    row.slice(isLeft ? [length - lengths[index], null] : [0, lengths[index]]).fill(1);
  });
}

/**
 * @param {Tensor} samples
 * @param {c.dlw_bands_recipe} recipe
 */
export function bandsOf(samples, recipe) {
  return wrap(c.bands({ samples: view(samples), recipe }).out);
}

/**
 * `(value - mean) / deviation`, where no value is more than `range` below the greatest.
 * @param {Tensor} features
 * @param {{mean: number, deviation: number, range?: number}} level
 */
export function rescale(features, { mean, deviation, range = Infinity }) {
  c.rescale({ features: view(features), range, mean, scale: 1 / deviation });
}

/**
 * @param {Tensor} features
 * @param {number[]} means One for each band.
 * @param {number[]} deviations
 */
export function rescaleBands(features, means, deviations) {
  const scales = deviations.map((deviation) => (deviation === 0 ? 0 : 1 / deviation));
  c.rescale_bands({ features: view(features), means, scales });
}

/**
 * Gives each band a mean of 0 and a variance of 1.
 * @param {Tensor} features `[T]` or `[frames, bands]`
 * @param {c.dlw_standardizing} rule
 */
export function standardize(features, rule) {
  c.standardize({ features: view(features), rule });
  return features;
}

/**
 * Standardizes the start of each row, and fills its rest.
 * @param {Tensor} batch
 * @param {number[]} lengths
 * @param {c.dlw_standardizing} rule
 * @param {number} fill
 */
export function standardizeStarts(batch, lengths, rule, fill) {
  forEachRow(batch, (row, index) => {
    standardize(row.slice([0, lengths[index]]), rule);
    row.slice([lengths[index], null]).fill(fill);
  });
}

/**
 * @param {Tensor} samples `[T]`
 * @param {number} factor
 */
export function preemphasize(samples, factor) {
  c.preemphasize({ samples: view(samples), factor });
}

/**
 * Puts every `count` frames side by side, and drops those that are left over.
 * @param {Tensor} batch `[clips, frames, bands]`
 * @param {number} count
 */
export function joinFrames(batch, count) {
  const [clips, frames, bands] = batch.shape;
  const joined = Math.floor(frames / count);
  return batch.slice(null, [0, joined * count]).reshape(clips, joined, bands * count);
}
