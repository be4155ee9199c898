/**
 * A quicker way to C for `permute` and `slice`, whose work is less than that of passing 64-bit
 * lists. It serves views of up to 4 axes whose positions fit 30 bits, as those of their results then
 * do too. Arguments that are anything but small integers get `undefined`, and take the general way,
 * which reads them afresh.
 */
import { dlw_small_view } from '../generated/core/exchange.js';
import { DLW_SMALL_NONE } from '../generated/core/small_views.js';
import { started } from './linear-memory.js';
import { check } from './status.js';
import { View } from './view.js';

const NONE = DLW_SMALL_NONE;

// The words of a `dlw_small_view` that follow its shape and strides, which lie as in `dims`.
const NDIM = dlw_small_view.ndim / 4;
const OFFSET = dlw_small_view.offset / 4;
const ARGUMENTS = dlw_small_view.parameters / 4;

/** A constant of this module, so that engines compile the addresses of its arrays into the code. */
const state = started;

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

/** Counts the calls that write arguments, as a caller's getter may make one in the midst of another. */
let turns = 0;

/**
 * @param {View} view
 * @param {unknown[]} values The method's own rest parameter: the axes, or one list of them.
 */
export function permuteSmall(view, values) {
  const axes = values.length === 1 && Array.isArray(values[0]) ? values[0] : values;
  const count = axes.length;
  if (!view.isSmall || count > 4) return undefined;
  const a = count > 0 ? axes[0] : 0;
  const b = count > 1 ? axes[1] : 0;
  const c = count > 2 ? axes[2] : 0;
  const d = count > 3 ? axes[3] : 0;
  if (!(isSmall(a) && isSmall(b) && isSmall(c) && isSmall(d))) return undefined;
  const { small } = state;
  turns++;
  small[ARGUMENTS] = a;
  small[ARGUMENTS + 1] = b;
  small[ARGUMENTS + 2] = c;
  small[ARGUMENTS + 3] = d;
  return run(view, state.core.permute_small, count);
}

/**
 * @param {number} at
 * @param {unknown} spec
 * @returns {boolean} Whether it fits.
 */
function putSpec(at, spec) {
  const { small } = state;
  small[at] = small[at + 1] = NONE;
  small[at + 2] = 1;
  if (spec === null) return true;
  if (!Array.isArray(spec)) {
    small[at + 2] = NONE;
    return putSmall(at, spec);
  }
  const { length, 0: start, 1: stop } = spec;
  return (
    (length === 2 || (length === 3 && putSmall(at + 2, spec[2]))) &&
    (start === null || putSmall(at, start)) &&
    (stop === null || putSmall(at + 1, stop))
  );
}

/**
 * @param {View} view
 * @param {unknown[]} specs
 */
export function sliceSmall(view, specs) {
  const turn = ++turns;
  let fits = view.isSmall && specs.length <= 4;
  for (let i = 0; fits && i < specs.length; i++) fits = putSpec(ARGUMENTS + 3 * i, specs[i]);
  return fits && turn === turns ? run(view, state.core.slice_small, specs.length) : undefined;
}
