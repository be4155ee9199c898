/**
 * A quicker way to C for `permute` and `slice`, whose work is less than that of passing 64-bit
 * lists. It serves views of up to 4 axes whose positions fit 30 bits, as those of their results then
 * do too. Arguments that are anything but small integers get `undefined`, and take the general way.
 */
import { DLW_SMALL_NONE, dlw_small_view } from '../generated/core.js';
import { check } from './exchange.js';
import { moduleState } from './module.js';
import { View } from './view.js';

const NONE = DLW_SMALL_NONE;

// The words of a `dlw_small_view` that follow its shape and strides, which lie as in `dims`.
const NDIM = dlw_small_view.ndim / 4;
const OFFSET = dlw_small_view.offset / 4;
const ARGUMENTS = dlw_small_view.parameters / 4;

/** A constant of this module, so that engines compile the addresses of its arrays into the code. */
const state = moduleState;

/**
 * @param {View} view
 * @param {(count: number) => number} call
 * @param {number} count
 */
function run(view, call, count) {
  const { small } = state;
  const from = view.dims;
  small[0] = from[0];
  small[1] = from[1];
  small[2] = from[2];
  small[3] = from[3];
  small[4] = from[4];
  small[5] = from[5];
  small[6] = from[6];
  small[7] = from[7];
  small[NDIM] = view.ndim;
  small[OFFSET] = view.offset;
  check(call(count));
  const dims = [small[0], small[1], small[2], small[3], small[4], small[5], small[6], small[7]];
  return new View(small[NDIM], dims, small[OFFSET], view);
}

/**
 * @param {unknown} value
 * @returns {value is number}
 */
function isSmall(value) {
  return typeof value === 'number' && value === (value << 2) >> 2;
}

/**
 * @param {number} at
 * @param {unknown} value
 * @returns {boolean} Whether it is a small integer.
 */
function putSmall(at, value) {
  if (!isSmall(value)) return false;
  state.small[at] = value;
  return true;
}

/**
 * @param {View} view
 * @param {unknown[]} axes Never a caller's own list.
 */
export function permuteSmall(view, axes) {
  const count = axes.length;
  const fits =
    view.isSmall &&
    count <= 4 &&
    (count < 1 || putSmall(ARGUMENTS, axes[0])) &&
    (count < 2 || putSmall(ARGUMENTS + 1, axes[1])) &&
    (count < 3 || putSmall(ARGUMENTS + 2, axes[2])) &&
    (count < 4 || putSmall(ARGUMENTS + 3, axes[3]));
  return fits ? run(view, state.core.permute_small, count) : undefined;
}

/**
 * Passes the specs from number `i` on. Each is read on the way down and written on the way back, so a
 * getter that calls the library runs before the first write, with no copy made.
 * @param {unknown[]} specs If they do not fit, each range in it becomes a plain copy.
 * @param {number} i
 * @param {boolean} fits Whether those before it do.
 * @returns {boolean} Whether all do.
 */
function putSpecs(specs, i, fits) {
  if (i === specs.length) return fits;
  const spec = specs[i];
  const length = Array.isArray(spec) ? spec.length : 0;
  const isRange = length === 2 || length === 3;
  const range = /** @type {unknown[]} */ (spec);
  const start = isRange ? range[0] : spec;
  const stop = isRange ? range[1] : null;
  const step = length === 3 ? range[2] : 1;
  fits &&= (start === null || isSmall(start)) && (stop === null || isSmall(stop)) && isSmall(step);
  if (!putSpecs(specs, i + 1, fits)) {
    if (isRange) specs[i] = [start, stop, step];
    return false;
  }
  const { small } = state;
  const at = ARGUMENTS + 3 * i;
  small[at] = /** @type {number} */ (start ?? NONE);
  small[at + 1] = /** @type {number} */ (stop ?? NONE);
  small[at + 2] = isRange || spec === null ? /** @type {number} */ (step) : NONE;
  return true;
}

/**
 * @param {View} view
 * @param {unknown[]} specs A method's own rest parameter.
 */
export function sliceSmall(view, specs) {
  const fits = view.isSmall && specs.length <= 4 && putSpecs(specs, 0, true);
  return fits ? run(view, state.core.slice_small, specs.length) : undefined;
}
