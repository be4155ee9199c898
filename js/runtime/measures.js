/** What C says of a layout: its sizes, and whether it has data. */
import { isInteger, refuseExtra, toInteger, toShape } from '../arguments.js';
import { failure, invalid } from '../errors.js';
import * as c from '../generated/core/metadata.js';
import { createMeta } from './create.js';
import { toDType } from './dtype.js';
import { consume } from './ownership.js';
import { isDisposed, shapeOf, View } from './view.js';

/** @import { Integers } from '../arguments.js' */
/** @import { DType, DTypeLike } from './dtype.js' */
/** @import { Measures } from './view.js' */

/** @param {View} view */
function takeMeasures(view) {
  const tensor = isDisposed(view)
    ? new View(view.ndim, view.dims, view.offset, { ...view, storage: undefined })
    : view;
  const { numel, nbytes, contiguous } = c.measure({ tensor });
  return { numel, nbytes, contiguous, strides: undefined, data: undefined };
}

/**
 * Works after disposal too.
 * @param {View} view
 * @returns {Measures}
 */
export function measure(view) {
  return (view.measures ??= takeMeasures(view));
}

/**
 * Checks and measures a shape, and allocates nothing. The result has a plain copy of it.
 * @param {unknown} shape
 * @param {DType} dtype
 */
export function measureShape(shape, dtype) {
  return consume(createMeta(shape, dtype), (meta) => ({ ...measure(meta), shape: shapeOf(meta) }));
}

/**
 * @param {View} tensor
 * @param {boolean} writable
 */
export function requireData(tensor, writable) {
  c.require_data({ tensor, writable });
}

/** @param {View} tensor */
export function isByteRun(tensor) {
  return c.is_byte_run({ tensor }).answer;
}

/**
 * The bytes that `numel` packed elements take. A bigint gives a bigint, exact up to 2^63 - 1.
 * @template {number | bigint} Count
 * @param {Count} numel
 * @param {DTypeLike} dtype
 * @returns {Count extends bigint ? bigint : number}
 */
export function dataSize(numel, dtype) {
  const known = toDType(dtype);
  const exact = typeof numel === 'bigint';
  if (!isInteger(numel) || numel < 0) throw invalid('numel', 'a whole number', numel);
  if (exact && numel >= 2n ** 63n) throw failure('DLW_OVERFLOW', `numel ${numel} is past 2^63 - 1`);
  const { nbytes } = c.data_size({
    numel: exact ? numel : toInteger(numel, 'numel'),
    dtype: known,
    exact,
  });
  return /** @type {Count extends bigint ? bigint : number} */ (exact ? nbytes : Number(nbytes));
}

/**
 * Row-major strides, in elements: each is the product of the later dimensions.
 * @param {Integers} shape
 * @param {unknown[]} extra An order, such as NumPy's `'F'`, is refused. What `map` passes is not.
 * @returns {number[]}
 */
export function stridesFromShape(shape, ...extra) {
  if (typeof extra[0] !== 'number') refuseExtra(extra);
  const sizes = toShape(shape);
  return c.shape_strides({ shape: sizes, ndim: sizes.length }).strides.slice(0, sizes.length);
}
