/** Calls into C's post-processing. */
import { MODULE } from '../generated/postprocess-module.js';
import { toDType } from '../runtime/dtype.js';
import { exportsOf } from '../runtime/side-module.js';
import { subject, takeOwner } from '../runtime/view.js';
import { wrap } from '../tensor/tensor.js';

/** @import { View } from '../runtime/view.js' */

/**
 * C's functions, with `view` as their subject.
 * @param {View} view
 */
export function on(view) {
  subject(view);
  return exportsOf(MODULE);
}

/**
 * The tensor that a call returns.
 * @param {string} dtype
 * @param {() => number} call
 */
export function resultOf(dtype, call) {
  const known = toDType(dtype); // first, as reading a name goes through the exchange area
  return wrap(takeOwner(call(), known));
}
