/** A tensor's values as nested arrays. */
import { failure, quote } from '../errors.js';
import { require_values } from '../generated/core/metadata.js';
import { cast } from '../runtime/create.js';
import { toDType } from '../runtime/dtype.js';
import { liveArray } from '../runtime/live-arrays.js';
import { requireData } from '../runtime/measures.js';
import { consume } from '../runtime/ownership.js';
import { shapeOf } from '../runtime/view.js';

/** @import { View } from '../runtime/view.js' */

const MAX_ARRAY_ITEMS = 2 ** 24;

/**
 * @param {View} view
 * @returns {unknown}
 */
export function toValues(view) {
  const { dtype } = view;
  const shape = shapeOf(view);
  requireData(view, false);
  require_values({ dtype });
  let level = 1;
  const items = shape.reduce((sum, size) => sum + (level *= size), 1);
  if (items > MAX_ARRAY_ITEMS) {
    throw failure(
      'DLW_OVERFLOW',
      `shape ${quote(shape)} makes more than 2^24 values and arrays: use toTypedArray(), or a slice`,
    );
  }
  const keeps = dtype.isComplex || dtype.info.bits === 64 || dtype.isBool;
  return consume(cast(view, keeps ? dtype : toDType('float64')), (copy) => {
    const data = liveArray(copy);
    let at = 0;
    /** @type {(depth: number) => unknown} */
    const nest = (depth) => {
      if (depth === shape.length) {
        if (dtype.isComplex) return [data[at++], data[at++]];
        return dtype.isBool ? data[at++] !== 0 : data[at++];
      }
      const items = [];
      for (let i = 0; i < shape[depth]; i++) items.push(nest(depth + 1));
      return items;
    };
    return nest(0);
  });
}
