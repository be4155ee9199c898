/** take: the positions of one axis that a list names. */
import { isTypedArray, refuseExtra, toIndex } from '../arguments.js';
import { invalid } from '../errors.js';
import { MODULE } from '../generated/operations-module.js';
import { toDType } from '../runtime/dtype.js';
import { exportsOf } from '../runtime/side-module.js';
import { fromValues } from '../runtime/values.js';
import { consume, putOthers, subject, takeOwner } from '../runtime/view.js';
import { Tensor, viewOf, wrap } from './tensor.js';

/** @import { Integer, Integers } from '../arguments.js' */
/** @import { View } from '../runtime/view.js' */

/**
 * @param {unknown} list
 * @returns {View} An owner.
 */
function toIndices(list) {
  if (isTypedArray(list)) return fromValues(list, undefined, undefined);
  if (!Array.isArray(list)) throw invalid('indices', 'an array, a typed array or a Tensor', list);
  // Float64Array.from() would read all of a vast, sparse list before it checked the first item.
  const numbers = Array.from(list, (index) => toIndex(index, 'an index'));
  return fromValues(new Float64Array(numbers), undefined, toDType('int64'));
}

/**
 * A copy of the given positions along an axis, as `numpy.take`. The shape of `indices` stands in
 * place of that axis.
 * @param {Tensor} tensor
 * @param {Integers | Tensor} indices Negative ones count from the end.
 * @param {Integer} [axis]
 * @param {never[]} extra
 * @returns {Tensor}
 */
export function take(tensor, indices, axis = 0, ...extra) {
  refuseExtra(extra);
  const view = viewOf(tensor, 'the first argument');
  const along = toIndex(axis, 'axis');
  /** @param {View} positions */
  const pick = (positions) => {
    putOthers(positions);
    subject(view);
    return wrap(takeOwner(exportsOf(MODULE).take(along), view.dtype));
  };
  return indices instanceof Tensor
    ? pick(viewOf(indices, 'indices'))
    : consume(toIndices(indices), pick);
}
