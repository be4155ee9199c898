/// <reference lib="esnext.disposable" preserve="true" />
/** The Tensor class. Each method checks JS types and hands the work to C. */
import { isList, toFlag, toIndex, toInteger, toOptions } from '../arguments.js';
import { failure, invalid } from '../errors.js';
import { formatTensor } from './format.js';
import { addressOf, copyOut, dataViews, fromBytes, liveArray } from '../runtime/bytes.js';
import { device } from '../runtime/device.js';
import { exportView, importView } from '../runtime/dlpack.js';
import { putShape, toDType } from '../runtime/dtype.js';
import { check, putList } from '../runtime/exchange.js';
import { runtime } from '../runtime/module.js';
import { putScalar, takeScalar } from '../runtime/scalar.js';
import { putSlices } from '../runtime/slices.js';
import { permuteSmall, sliceSmall } from '../runtime/small-views.js';
import { fromValues, toValues } from '../runtime/values.js';
import {
  build,
  cast,
  create,
  dispose,
  EMPTY,
  isDisposed,
  measure,
  META,
  putOthers,
  putStrides,
  requireLive,
  shapeOf,
  stridesOf,
  subject,
  takeOwner,
  takeView,
  ZEROS,
} from '../runtime/view.js';

/** @import { Integer, Integers, TypedArray } from '../arguments.js' */
/** @import { Device, DeviceLike } from '../runtime/device.js' */
/** @import { ImportOptions } from '../runtime/dlpack.js' */
/** @import { DTypeLike } from '../runtime/dtype.js' */
/** @import { Value } from '../runtime/scalar.js' */
/** @import { SliceSpec } from '../runtime/slices.js' */
/** @import { View } from '../runtime/view.js' */

/** @typedef {number | bigint | boolean | NestedList} Nested */
/** @typedef {{readonly length: number, readonly [index: number]: Nested}} NestedList */

/**
 * For this package's other modules: a Tensor around a view, and the view inside a Tensor.
 * @type {(view: View) => Tensor}
 */
export let wrap;
/** @type {(tensor: unknown, name: string) => View} */
export let viewOf;

/**
 * @param {View} view
 * @param {unknown} value
 */
function fill(view, value) {
  putScalar(value, view.dtype);
  check(subject(view).fill());
}

/**
 * @param {unknown} axis
 * @param {number} ndim
 */
function resolveAxis(axis, ndim) {
  const { core, numbers } = runtime();
  check(core.resolve_axis(toIndex(axis, 'axis'), ndim));
  return numbers[0];
}

/**
 * @param {View} view
 * @param {unknown[]} specs
 */
function slice(view, specs) {
  putSlices(specs);
  return takeView(subject(view).slice(specs.length), view);
}

/**
 * @param {View} view
 * @param {unknown} axes
 */
function permute(view, axes) {
  const count = putList(axes, 'axes', 'an axis', toIndex);
  return takeView(subject(view).permute(count), view);
}

function refuseConstruction() {
  throw failure('DLW_INVALID', 'make a Tensor with Tensor.from(), Tensor.zeros() and the like');
}

/** A strided view of elements in WebAssembly's linear memory, described as in DLPack. */
export class Tensor {
  #view;
  /** @type {readonly number[] | undefined} Frozen on first use, since freezing is slow. */
  #shape;

  static {
    wrap = (view) => new Tensor(view);
    viewOf = (tensor, name) => {
      if (typeof tensor === 'object' && tensor !== null && #view in tensor) return tensor.#view;
      throw invalid(name, 'a Tensor', tensor);
    };
    Object.defineProperty(this.prototype, Symbol.for('nodejs.util.inspect.custom'), {
      value: this.prototype.toString,
    });
  }

  /**
   * @private
   * @param {View} view
   */
  constructor(view) {
    if (view?.isSmall === undefined) refuseConstruction();
    this.#view = view;
  }

  /**
   * Copies a scalar, nested arrays or a typed array, by value. The dtype defaults to the typed
   * array's, else to `float32`, `int64` if there is a bigint, or `bool`.
   * @param {Nested} values
   * @param {string | {shape?: Integers, dtype?: DTypeLike}} [options] A dtype, or options.
   * @returns {Tensor}
   */
  static from(values, options) {
    const { shape, dtype } = toOptions(typeof options === 'string' ? { dtype: options } : options, [
      'shape',
      'dtype',
    ]);
    return new Tensor(fromValues(values, shape, dtype === undefined ? undefined : toDType(dtype)));
  }

  /**
   * Copies raw bits. Their length must be the tensor's `nbytes`.
   * @param {ArrayBufferLike | ArrayBufferView} bytes
   * @param {Integers} shape
   * @param {DTypeLike} [dtype]
   * @returns {Tensor}
   */
  static fromBytes(bytes, shape, dtype = 'float32') {
    return new Tensor(fromBytes(bytes, shape, toDType(dtype)));
  }

  /**
   * Row-major and 64-byte aligned, holding whatever the memory held.
   * @param {Integers} shape
   * @param {DTypeLike} [dtype]
   * @returns {Tensor}
   */
  static empty(shape, dtype = 'float32') {
    return new Tensor(create(EMPTY, shape, toDType(dtype)));
  }

  /**
   * @param {Integers} shape
   * @param {DTypeLike} [dtype]
   * @returns {Tensor}
   */
  static zeros(shape, dtype = 'float32') {
    return new Tensor(create(ZEROS, shape, toDType(dtype)));
  }

  /**
   * @param {Integers} shape
   * @param {Value} value
   * @param {DTypeLike} [dtype]
   * @returns {Tensor}
   */
  static full(shape, value, dtype = 'float32') {
    return new Tensor(build(create(EMPTY, shape, toDType(dtype)), (view) => fill(view, value)));
  }

  /**
   * Uninitialized storage for the whole reach of `strides`.
   * @param {Integers} shape
   * @param {Integers} strides In elements.
   * @param {DTypeLike} [dtype]
   * @returns {Tensor}
   */
  static emptyStrided(shape, strides, dtype = 'float32') {
    return new Tensor(create(EMPTY, shape, toDType(dtype), strides ?? null));
  }

  /**
   * Metadata with no data, of any size and on any device. Every view works on it.
   * @param {Integers} shape
   * @param {DTypeLike} [dtype]
   * @param {{strides?: Integers, device?: DeviceLike}} [options]
   * @returns {Tensor}
   */
  static meta(shape, dtype = 'float32', options) {
    const given = toOptions(options, ['strides', 'device']);
    const place =
      given.device === undefined ? undefined : device(/** @type {DeviceLike} */ (given.device));
    const view = create(META, shape, toDType(dtype), given.strides);
    if (place) view.device = place;
    return new Tensor(view);
  }

  /**
   * Consumes a DLPack struct: one from `toDLPack()` without a copy, or one in another module's
   * `memory` with one copy. Its deleter runs exactly once, even if this throws, unless the address
   * or the options were at fault (`DLW_INVALID` before anything is consumed).
   * @param {number} address
   * @param {ImportOptions} [options]
   * @returns {Tensor}
   */
  static fromDLPack(address, options) {
    return new Tensor(importView(address, options));
  }

  /** @returns {readonly number[]} */
  get shape() {
    return (this.#shape ??= Object.freeze(shapeOf(this.#view)));
  }

  /**
   * In elements.
   * @returns {readonly number[]}
   */
  get strides() {
    return (measure(this.#view).strides ??= Object.freeze(stridesOf(this.#view)));
  }

  /** @returns {number} */
  get ndim() {
    return this.#view.ndim;
  }

  /**
   * The canonical name.
   * @returns {string}
   */
  get dtype() {
    return this.#view.dtype.name;
  }

  /** @returns {Device} */
  get device() {
    return this.#view.device;
  }

  /**
   * The bytes that the elements take when packed.
   * @returns {number}
   */
  get nbytes() {
    return measure(this.#view).nbytes;
  }

  /**
   * Elements from the start of the storage to the first element.
   * @returns {number}
   */
  get offset() {
    return this.#view.offset;
  }

  /** @returns {boolean} */
  get isMeta() {
    return this.#view.storage === undefined;
  }

  /**
   * Whether its source is read-only, or its elements may overlap.
   * @returns {boolean}
   */
  get readonly() {
    return this.#view.readonly;
  }

  /**
   * Whether it was disposed of, or its storage is freed. Its metadata stays readable.
   * @returns {boolean}
   */
  get disposed() {
    return isDisposed(this.#view);
  }

  /** @returns {number} */
  numel() {
    return measure(this.#view).numel;
  }

  /**
   * @param {Integer} axis
   * @returns {number}
   */
  size(axis) {
    return this.#view.dims[2 * resolveAxis(axis, this.ndim)];
  }

  /**
   * @param {Integer} axis
   * @returns {number}
   */
  stride(axis) {
    return this.#view.dims[2 * resolveAxis(axis, this.ndim) + 1];
  }

  /**
   * Row-major, ignoring axes of size 1. A tensor with no elements is contiguous.
   * @returns {boolean}
   */
  is_contiguous() {
    return measure(this.#view).contiguous;
  }

  /** @returns {boolean} */
  isContiguous() {
    return this.is_contiguous();
  }

  /**
   * Whether the first element's address is a multiple of `bytes`.
   * @param {Integer} bytes
   * @returns {boolean}
   */
  isAligned(bytes) {
    const alignment = toInteger(bytes, 'bytes');
    if (alignment < 1) throw invalid('bytes', 'at least 1', bytes);
    return subject(this.#view).is_aligned(alignment) === 1;
  }

  /**
   * The address of the first element in `wasmMemory()`. It does not keep the storage alive.
   * @returns {number}
   */
  dataPtr() {
    return addressOf(this.#view, false);
  }

  /**
   * A view, by Python's rules. Axes with no spec are kept whole.
   * @param {SliceSpec[]} specs
   * @returns {Tensor}
   */
  slice(...specs) {
    const view = this.#view;
    requireLive(view);
    return new Tensor(sliceSmall(view, specs) ?? slice(view, specs));
  }

  /**
   * A view of one index along an axis, which it drops.
   * @param {Integer} axis
   * @param {Integer} index
   * @returns {Tensor}
   */
  select(axis, index) {
    const view = this.#view;
    return new Tensor(
      takeView(subject(view).select(toIndex(axis, 'axis'), toIndex(index, 'index')), view),
    );
  }

  /**
   * A view with one axis reversed.
   * @param {Integer} axis
   * @returns {Tensor}
   */
  flip(axis) {
    const view = this.#view;
    return new Tensor(takeView(subject(view).flip(toIndex(axis, 'axis')), view));
  }

  /**
   * A view whose axis `i` is this one's `axes[i]`.
   * @param {[Integers] | Integer[]} axes As one array, or as arguments.
   * @returns {Tensor}
   */
  permute(...axes) {
    const view = this.#view;
    const list = axes.length === 1 && isList(axes[0]) ? axes[0] : axes;
    requireLive(view);
    return new Tensor(permuteSmall(view, list) ?? permute(view, list));
  }

  /**
   * A view with two axes swapped, or with all of them reversed.
   * @param {Integer} [a]
   * @param {Integer} [b]
   * @returns {Tensor}
   */
  transpose(a, b) {
    const view = this.#view;
    const core = subject(view);
    const status =
      a === undefined && b === undefined
        ? core.reverse_axes()
        : core.transpose(toIndex(a, 'the first axis'), toIndex(b, 'the second axis'));
    return new Tensor(takeView(status, view));
  }

  /**
   * A view without one axis of size 1, or without all of them.
   * @param {Integer} [axis]
   * @returns {Tensor}
   */
  squeeze(axis) {
    const view = this.#view;
    const core = subject(view);
    return new Tensor(
      takeView(axis === undefined ? core.squeeze_all() : core.squeeze(toIndex(axis, 'axis')), view),
    );
  }

  /**
   * A view with a new axis of size 1.
   * @param {Integer} axis Its place in the result.
   * @returns {Tensor}
   */
  unsqueeze(axis) {
    const view = this.#view;
    return new Tensor(takeView(subject(view).unsqueeze(toIndex(axis, 'axis')), view));
  }

  /**
   * A view of another shape, or `DLW_LAYOUT` if the strides allow none.
   * @param {Integers} shape One dimension may be -1.
   * @returns {Tensor}
   */
  view(shape) {
    const view = this.#view;
    const ndim = putShape(shape);
    return new Tensor(takeView(subject(view).view(ndim), view));
  }

  /**
   * As `view` where that works, and otherwise a copy. Either way the result is an owner.
   * @param {Integers} shape
   * @returns {Tensor}
   */
  reshape(shape) {
    const view = this.#view;
    const ndim = putShape(shape);
    return new Tensor(takeOwner(subject(view).reshape(ndim), view.dtype, view));
  }

  /**
   * `reshape` to one axis.
   * @returns {Tensor}
   */
  flatten() {
    return this.reshape([-1]);
  }

  /**
   * A view that repeats elements by NumPy's rules. It is read-only if it repeats any.
   * @param {Integers} shape
   * @returns {Tensor}
   */
  broadcastTo(shape) {
    const view = this.#view;
    const ndim = putShape(shape);
    return new Tensor(takeView(subject(view).broadcast_to(ndim), view));
  }

  /**
   * Any view that stays inside the storage.
   * @param {Integers} shape
   * @param {Integers} strides
   * @param {Integer} [offset] In elements, from this tensor's first.
   * @returns {Tensor}
   */
  asStrided(shape, strides, offset = 0) {
    const view = this.#view;
    const ndim = putShape(shape);
    putStrides(strides, ndim);
    return new Tensor(takeView(subject(view).as_strided(ndim, toInteger(offset, 'offset')), view));
  }

  /**
   * A view of the same bits as another dtype. Another width rescales the last axis.
   * @param {DTypeLike} dtype
   * @returns {Tensor}
   */
  bitcast(dtype) {
    const view = this.#view;
    const target = toDType(dtype);
    return new Tensor(takeView(subject(view).bitcast(target.word), view, target));
  }

  /**
   * A live array over a contiguous tensor's memory, not to be used after `dispose()`. Floats of
   * under 32 bits and packed types show their bits. Its buffer is shared, which `Blob`,
   * `postMessage` and others do not copy: give those `toTypedArray()`.
   * @returns {TypedArray}
   */
  get data() {
    const view = this.#view;
    requireLive(view);
    const measures = measure(view);
    if (measures.data === undefined) dataViews.set((measures.data = liveArray(view)), view);
    return measures.data;
  }

  /**
   * A row-major copy of any view on its own ArrayBuffer, typed and packed as `data` is.
   * @returns {TypedArray}
   */
  toTypedArray() {
    return new this.#view.dtype.ArrayClass(copyOut(this.#view));
  }

  /**
   * As `toTypedArray`, but as bytes.
   * @returns {Uint8Array<ArrayBuffer>}
   */
  toBytes() {
    return new Uint8Array(copyOut(this.#view));
  }

  /**
   * @param {Integer[]} index One for every axis.
   * @returns {Value}
   */
  get(...index) {
    const view = this.#view;
    const count = putList(index, 'index', 'an index', toIndex);
    check(subject(view).get(count));
    return takeScalar(view.dtype);
  }

  /**
   * @param {[...index: Integer[], value: Value]} indexAndValue
   * @returns {this}
   */
  set(...indexAndValue) {
    const view = this.#view;
    putScalar(indexAndValue.pop(), view.dtype);
    const count = putList(indexAndValue, 'index', 'an index', toIndex);
    check(subject(view).set(count));
    return this;
  }

  /**
   * The values as nested arrays, or one value if there are no axes.
   * @returns {any}
   */
  toArray() {
    return toValues(this.#view);
  }

  /**
   * @param {Value} value
   * @returns {this}
   */
  fill(value) {
    fill(this.#view, value);
    return this;
  }

  /**
   * Writes `source` through this view, broadcasting and casting it. The two may overlap.
   * @param {Tensor} source
   * @returns {this}
   */
  copyFrom(source) {
    putOthers(viewOf(source, 'the source'));
    check(subject(this.#view).copy_from());
    return this;
  }

  /**
   * A row-major owner, which shares this tensor's storage if that is contiguous already.
   * @returns {Tensor}
   */
  contiguous() {
    const view = this.#view;
    return new Tensor(takeOwner(subject(view).contiguous(), view.dtype, view));
  }

  /**
   * A row-major copy.
   * @returns {Tensor}
   */
  clone() {
    return new Tensor(cast(this.#view, this.#view.dtype));
  }

  /**
   * A row-major copy in another dtype, rounded once to nearest even.
   * @param {DTypeLike} dtype
   * @param {{saturate?: boolean}} [options] `saturate` clamps to the finite range instead of
   *   overflowing or wrapping.
   * @returns {Tensor}
   */
  to(dtype, options) {
    const saturate = toFlag(toOptions(options, ['saturate']).saturate, 'saturate');
    return new Tensor(cast(this.#view, toDType(dtype), saturate));
  }

  /**
   * The address of a DLPack struct over the same data. It holds the storage until it goes to
   * `releaseDLPack()` or `Tensor.fromDLPack()`.
   * @param {{legacy?: boolean}} [options]
   * @returns {number}
   */
  toDLPack(options) {
    return exportView(this.#view, options);
  }

  /**
   * Ends this tensor, and frees its storage if it was the last owner. Optional, and harmless twice.
   * @returns {void}
   */
  dispose() {
    dispose(this.#view);
  }

  /** @returns {void} */
  [Symbol.dispose]() {
    this.dispose();
  }

  /**
   * The dtype, shape, strides and first 100 values.
   * @returns {string}
   */
  toString() {
    return formatTensor(this, this.#view.dtype.hasValues);
  }
}
