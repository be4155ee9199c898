/** From a model's vector for each token to one of length 1 for each sentence. */
import { refuseExtra, toIndex, toOptions } from '../arguments.js';
import { invalid } from '../errors.js';
import * as c from '../generated/math/pooling.js';
import { viewOf, wrap } from '../tensor/tensor.js';

/** @import { Integer } from '../arguments.js' */
/** @import { Tensor } from '../tensor/tensor.js' */

/**
 * @typedef {object} NormalizeOptions
 * @property {number} [eps] The least divisor, so that zeros stay zeros. 1e-12 by default.
 */

/**
 * Divides the vectors along an axis by their Euclidean lengths.
 * @param {Tensor} tensor
 * @param {Integer} [axis]
 * @param {NormalizeOptions} [options]
 * @returns {Tensor} `float32`, or `float64` if the tensor is.
 */
export function normalize(tensor, axis = -1, options = undefined) {
  const view = viewOf(tensor, 'the first argument');
  const { eps } = toOptions(options, ['eps']);
  if (eps !== undefined && typeof eps !== 'number') throw invalid('eps', 'a number', eps);
  const checked = { has_eps: eps !== undefined, eps };
  return wrap(c.normalize({ tensor: view, axis: toIndex(axis, 'axis'), options: checked }).out);
}

/**
 * The mean of each sentence's tokens, without its padding.
 * @param {Tensor} hidden `[N, T, D]`: N sentences of T tokens.
 * @param {Tensor} mask `[N, T]`: the weight of each token, usually 1 or 0.
 * @param {never[]} extra
 * @returns {Tensor} `[N, D]` of `float32`, or of `float64` if `hidden` is.
 */
export function meanPool(hidden, mask, ...extra) {
  refuseExtra(extra);
  return wrap(c.mean_pool({ hidden: viewOf(hidden, 'hidden'), mask: viewOf(mask, 'mask') }).out);
}
