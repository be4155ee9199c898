/** equals and allClose. */
import { refuseExtra, toOptions } from '../arguments.js';
import { invalid } from '../errors.js';
import { MODULE } from '../generated/operations-module.js';
import { check } from '../runtime/exchange.js';
import { runtime } from '../runtime/module.js';
import { exportsOf } from '../runtime/side-module.js';
import { putOthers, subject } from '../runtime/view.js';
import { viewOf } from './tensor.js';

/** @import { Exports } from '../generated/operations.js' */
/** @import { Tensor } from './tensor.js' */

/**
 * @typedef {object} AllCloseOptions
 * @property {number} [rtol] The tolerance relative to `b`, 1e-5 by default.
 * @property {number} [atol] The absolute tolerance, 1e-8 by default.
 */

/**
 * @param {unknown} a
 * @param {unknown} b
 * @param {(operations: Exports) => number} call
 */
function compare(a, b, call) {
  subject(viewOf(a, 'the first argument'));
  putOthers(viewOf(b, 'the second argument'));
  check(call(exportsOf(MODULE)));
  return runtime().numbers[0] === 1;
}

/**
 * Whether the shapes, dtypes and values are the same. NaN equals NaN, and 0 equals -0. A dtype that
 * has only bits compares those.
 * @param {Tensor} a
 * @param {Tensor} b
 * @param {never[]} extra
 * @returns {boolean}
 */
export function equals(a, b, ...extra) {
  refuseExtra(extra);
  return compare(a, b, (operations) => operations.equals());
}

/**
 * Whether the shapes are the same, and `|a - b| <= atol + rtol * |b|` everywhere, as in
 * `numpy.allclose`. The dtypes are real, and may differ. NaN is close to nothing.
 * @param {Tensor} a
 * @param {Tensor} b
 * @param {AllCloseOptions} [options]
 * @param {never[]} extra
 * @returns {boolean}
 */
export function allClose(a, b, options, ...extra) {
  refuseExtra(extra);
  const { rtol = 1e-5, atol = 1e-8 } = toOptions(options, ['rtol', 'atol']);
  if (typeof rtol !== 'number') throw invalid('rtol', 'a number', rtol);
  if (typeof atol !== 'number') throw invalid('atol', 'a number', atol);
  return compare(a, b, (operations) => operations.all_close(rtol, atol));
}
