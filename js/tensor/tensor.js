/// <reference lib="esnext.disposable" preserve="true" />
/** The Tensor class: its state, its contracts, and for each method the function that does the work. */
import {
  isObject,
  refuseExtra,
  toFlag,
  toIndex,
  toInteger,
  toOptions,
  toShape,
} from '../arguments.js';
import { failure, invalid, quote } from '../errors.js';
import { contiguous, copy_from, flatten } from '../generated/core/data.js';
import { is_aligned } from '../generated/core/metadata.js';
import { bitcast } from '../generated/core/views.js';
import { cast, createEmpty, createMeta, createZeros } from '../runtime/create.js';
import { device } from '../runtime/device.js';
import { exportView, importView } from '../runtime/dlpack.js';
import { toDType } from '../runtime/dtype.js';
import { addressOf, dataOf } from '../runtime/live-arrays.js';
import { measure } from '../runtime/measures.js';
import { build, dispose } from '../runtime/ownership.js';
import { sliceSmall } from '../runtime/small-views.js';
import { expose } from '../runtime/storage.js';
import { isDisposed, requireLive, shapeOf, stridesOf } from '../runtime/view.js';
import { formatTensor } from './format.js';
import { fromBytes } from './from-bytes.js';
import { fromValues } from './from-values.js';
import { fill, getValue, setValue } from './scalars.js';
import { sliceView } from './slices.js';
import { toTypedArray } from './to-bytes.js';
import { toValues } from './to-values.js';
import * as views from './views.js';

/** @import { Integer, Integers, TypedArray } from '../arguments.js' */
/** @import { Device, DeviceLike } from '../runtime/device.js' */
/** @import { ExportOptions, ImportOptions } from '../runtime/dlpack.js' */
/** @import { ArrayOf, DTypeLike } from '../runtime/dtype.js' */
/** @import { Value } from './scalars.js' */
/** @import { SliceSpec } from './slices.js' */
/** @import { View } from '../runtime/view.js' */

/** @typedef {number | bigint | boolean | NestedList} Nested */
/** @typedef {{readonly length: number, readonly [index: number]: Nested}} NestedList */

/** @typedef {{shape?: Integers, dtype?: DTypeLike}} FromOptions */
/** @typedef {{strides?: Integers, device?: DeviceLike}} MetaOptions */
/**
 * @typedef {object} CastOptions
 * @property {boolean} [saturate] Clamps to the finite range instead of overflowing or wrapping.
 */
/**
 * @template {DTypeLike} [Name=DTypeLike]
 * @template {TypedArray} [Out=ArrayOf<Name>]
 * @typedef {object} TypedArrayOptions
 * @property {Name} [dtype] Casts on the way out, as `to` does.
 * @property {Out} [out] An array of the result's class and length, to fill and return.
 */

/**
 * For this package's other modules: a Tensor around a view, and the view inside a Tensor.
 * @type {(view: View) => Tensor}
 */
export let wrap;
/** @type {(tensor: unknown, name: string) => View} */
export let viewOf;

let tensorsMade = 0;

/** No symbol can be cloned, and most engines quote its description when they refuse. */
const STAYS_HERE = Symbol(
  'a Tensor stays in its thread: send its toBytes(), shape and dtype instead',
);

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
    Object.defineProperty(this.prototype, Symbol.toStringTag, { value: 'Tensor' });
  }

  /**
   * @private
   * @param {View} view
   */
  constructor(view) {
    if (view?.isSmall === undefined) refuseConstruction();
    this.#view = view;
    /**
     * Deep comparisons see no private field, and without this would pass for any two tensors.
     * @private
     */
    this.instance = tensorsMade = (tensorsMade + 1) & 0x3fffffff;
    /**
     * Makes `structuredClone` and `postMessage` throw, which would otherwise deliver an empty shell.
     * @private
     */
    this.uncloneable = STAYS_HERE;
  }

  /**
   * Copies a scalar, nested arrays or a typed array, by value. The dtype defaults to the typed
   * array's, else to `float32`, `int64` if there is a bigint, or `bool`.
   * @param {Nested} values
   * @param {DTypeLike | FromOptions} [options] A dtype, or options.
   * @param {Integers} [shape]
   * @param {never[]} extra
   * @returns {Tensor}
   */
  static from(values, options, shape, ...extra) {
    refuseExtra(extra);
    const isDType = typeof options === 'string' || (isObject(options) && 'code' in options);
    const given = isDType ? { dtype: options } : toOptions(options, ['shape', 'dtype']);
    if (shape !== undefined && 'shape' in given) {
      throw failure('DLW_INVALID', 'the shape is given twice');
    }
    const wanted = 'shape' in given ? given.shape : shape;
    const dtype = given.dtype === undefined ? undefined : toDType(given.dtype);
    return new Tensor(
      fromValues(values, wanted === undefined ? undefined : toShape(wanted), dtype),
    );
  }

  /**
   * Copies raw bits. Their length must be the tensor's `nbytes`.
   * @param {ArrayBufferLike | ArrayBufferView} bytes
   * @param {Integers} shape
   * @param {DTypeLike} [dtype]
   * @param {never[]} extra
   * @returns {Tensor}
   */
  static fromBytes(bytes, shape, dtype = 'float32', ...extra) {
    refuseExtra(extra);
    return new Tensor(fromBytes(bytes, shape, toDType(dtype)));
  }

  /**
   * Row-major and 64-byte aligned, holding whatever the memory held.
   * @param {Integers} shape
   * @param {DTypeLike} [dtype]
   * @param {never[]} extra
   * @returns {Tensor}
   */
  static empty(shape, dtype = 'float32', ...extra) {
    refuseExtra(extra);
    return new Tensor(createEmpty(shape, toDType(dtype)));
  }

  /**
   * @param {Integers} shape
   * @param {DTypeLike} [dtype]
   * @param {never[]} extra
   * @returns {Tensor}
   */
  static zeros(shape, dtype = 'float32', ...extra) {
    refuseExtra(extra);
    return new Tensor(createZeros(shape, toDType(dtype)));
  }

  /**
   * @param {Integers} shape
   * @param {Value} value
   * @param {DTypeLike} [dtype]
   * @param {never[]} extra
   * @returns {Tensor}
   */
  static full(shape, value, dtype = 'float32', ...extra) {
    refuseExtra(extra);
    return new Tensor(build(createEmpty(shape, toDType(dtype)), (view) => fill(view, value)));
  }

  /**
   * Uninitialized storage for the whole reach of `strides`.
   * @param {Integers} shape
   * @param {Integers} strides In elements.
   * @param {DTypeLike} [dtype]
   * @param {never[]} extra
   * @returns {Tensor}
   */
  static emptyStrided(shape, strides, dtype = 'float32', ...extra) {
    refuseExtra(extra);
    return new Tensor(createEmpty(shape, toDType(dtype), strides ?? null));
  }

  /**
   * Metadata with no data, of any size and on any device. Every view works on it.
   * @param {Integers} shape
   * @param {DTypeLike} [dtype]
   * @param {MetaOptions} [options]
   * @param {never[]} extra
   * @returns {Tensor}
   */
  static meta(shape, dtype = 'float32', options, ...extra) {
    refuseExtra(extra);
    const given = toOptions(options, ['strides', 'device']);
    const onDevice =
      given.device === undefined ? undefined : device(/** @type {DeviceLike} */ (given.device));
    return new Tensor(createMeta(shape, toDType(dtype), given.strides, onDevice));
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

  /**
   * @param {never[]} extra
   * @returns {number}
   */
  numel(...extra) {
    refuseExtra(extra);
    return measure(this.#view).numel;
  }

  /**
   * @param {Integer} axis
   * @param {never[]} extra
   * @returns {number}
   */
  size(axis, ...extra) {
    refuseExtra(extra);
    return this.#view.dims[2 * views.resolveAxis(this.#view, axis)];
  }

  /**
   * @param {Integer} axis
   * @param {never[]} extra
   * @returns {number}
   */
  stride(axis, ...extra) {
    refuseExtra(extra);
    return this.#view.dims[2 * views.resolveAxis(this.#view, axis) + 1];
  }

  /**
   * Row-major, ignoring axes of size 1. A tensor with no elements is contiguous.
   * @param {never[]} extra
   * @returns {boolean}
   */
  is_contiguous(...extra) {
    refuseExtra(extra);
    return measure(this.#view).contiguous;
  }

  /**
   * @param {never[]} extra
   * @returns {boolean}
   */
  isContiguous(...extra) {
    return this.is_contiguous(...extra);
  }

  /**
   * Whether the first element's address is a multiple of `bytes`.
   * @param {Integer} bytes
   * @returns {boolean}
   */
  isAligned(bytes) {
    const alignment = toInteger(bytes, 'bytes');
    if (alignment < 1) throw invalid('bytes', 'at least 1', bytes);
    return is_aligned({ tensor: this.#view, bytes: alignment }).answer;
  }

  /**
   * The address of the first element in `wasmMemory()`. It does not keep the storage alive.
   * @returns {number}
   */
  dataPtr() {
    const address = addressOf(this.#view, false);
    expose(this.#view.storage);
    return address;
  }

  /** @returns {number} */
  data_ptr() {
    return this.dataPtr();
  }

  /**
   * A view, by Python's rules. Axes with no spec are kept whole.
   * @param {SliceSpec[]} specs
   * @returns {Tensor}
   */
  slice(...specs) {
    const view = this.#view;
    requireLive(view);
    return new Tensor(sliceSmall(view, specs) ?? sliceView(view, specs));
  }

  /**
   * A view of one index along an axis, which it drops.
   * @param {Integer} axis
   * @param {Integer} index
   * @param {never[]} extra
   * @returns {Tensor}
   */
  select(axis, index, ...extra) {
    refuseExtra(extra);
    return new Tensor(views.select(this.#view, axis, index));
  }

  /**
   * A view with these axes reversed.
   * @param {[Integers] | Integer[]} axes As one array, or as arguments.
   * @returns {Tensor}
   */
  flip(...axes) {
    return new Tensor(views.flip(this.#view, axes));
  }

  /**
   * A view whose axis `i` is this one's `axes[i]`.
   * @param {[Integers] | Integer[]} axes As one array, or as arguments.
   * @returns {Tensor}
   */
  permute(...axes) {
    return new Tensor(views.permute(this.#view, axes));
  }

  /**
   * A view with all axes reversed, or with two of them swapped. More axes, or one array, mean
   * `permute`, as in NumPy.
   * @param {[Integers] | (Integer | undefined)[]} axes
   * @returns {Tensor}
   */
  transpose(...axes) {
    return new Tensor(views.transpose(this.#view, axes));
  }

  /**
   * A view without these axes of size 1, or without all of them.
   * @param {[Integers] | (Integer | undefined)[]} axes As one array, or as arguments.
   * @returns {Tensor}
   */
  squeeze(...axes) {
    return new Tensor(views.squeeze(this.#view, axes));
  }

  /**
   * A view with a new axis of size 1.
   * @param {Integer} axis Its place in the result.
   * @param {never[]} extra
   * @returns {Tensor}
   */
  unsqueeze(axis, ...extra) {
    refuseExtra(extra);
    return new Tensor(views.unsqueeze(this.#view, axis));
  }

  /**
   * A view of another shape, or `DLW_LAYOUT` if the strides allow none.
   * @param {[Integers] | Integer[]} dims As one array, or as arguments. One may be -1.
   * @returns {Tensor}
   */
  view(...dims) {
    return new Tensor(views.view(this.#view, dims));
  }

  /**
   * As `view` where that works, and otherwise a copy. Either way the result is an owner.
   * @param {[Integers] | Integer[]} dims
   * @returns {Tensor}
   */
  reshape(...dims) {
    return new Tensor(views.reshape(this.#view, dims));
  }

  /**
   * `reshape` that merges the axes from `start` to `end`, both included.
   * @param {Integer} [start]
   * @param {Integer} [end]
   * @param {never[]} extra
   * @returns {Tensor}
   */
  flatten(start = 0, end = -1, ...extra) {
    refuseExtra(extra);
    const axes = { start: toIndex(start, 'start'), end: toIndex(end, 'end') };
    return new Tensor(flatten({ tensor: this.#view, ...axes }).out);
  }

  /**
   * A view that repeats elements by NumPy's rules. It is read-only if it repeats any.
   * @param {Integers} shape
   * @param {never[]} extra
   * @returns {Tensor}
   */
  broadcastTo(shape, ...extra) {
    refuseExtra(extra);
    return new Tensor(views.broadcastTo(this.#view, shape));
  }

  /**
   * Any view that stays inside the storage.
   * @param {Integers} shape
   * @param {Integers} strides
   * @param {Integer} [offset] In elements, from this tensor's first.
   * @param {never[]} extra
   * @returns {Tensor}
   */
  asStrided(shape, strides, offset = 0, ...extra) {
    refuseExtra(extra);
    return new Tensor(views.asStrided(this.#view, shape, strides, offset));
  }

  /**
   * @param {Parameters<Tensor['asStrided']>} layout
   * @returns {Tensor}
   */
  as_strided(...layout) {
    return this.asStrided(...layout);
  }

  /**
   * A view of the same bits as another dtype. Another width rescales the last axis.
   * @param {DTypeLike} dtype
   * @param {never[]} extra
   * @returns {Tensor}
   */
  bitcast(dtype, ...extra) {
    refuseExtra(extra);
    return new Tensor(bitcast({ tensor: this.#view, dtype: toDType(dtype) }).view);
  }

  /**
   * A live array over a contiguous tensor's memory, not to be used after `dispose()`. Floats of
   * under 32 bits and packed types show their bits. Its buffer is shared, which `Blob`,
   * `postMessage` and others do not copy: give those `toTypedArray()`.
   * @returns {TypedArray}
   */
  get data() {
    return dataOf(this.#view);
  }

  /**
   * `data`, with the type of this dtype's array. The tensor must have that dtype.
   * @template {DTypeLike} Name
   * @param {Name} dtype
   * @returns {ArrayOf<Name>}
   */
  dataAs(dtype) {
    if (toDType(dtype) === this.#view.dtype) return /** @type {ArrayOf<Name>} */ (this.data);
    throw failure(
      'DLW_INVALID',
      `the tensor is ${this.dtype}, not ${quote(toDType(dtype).name)}: to() casts`,
    );
  }

  /**
   * A row-major copy of any view on its own ArrayBuffer, typed and packed as `data` is.
   * @template {DTypeLike} [Name=string]
   * @template {ArrayOf<Name>} [Out=ArrayOf<Name, ArrayBuffer>]
   * @param {TypedArrayOptions<Name, Out>} [options]
   * @returns {NoInfer<Out>}
   */
  toTypedArray(options) {
    const view = this.#view;
    const { dtype, out } = toOptions(options, ['dtype', 'out']);
    return /** @type {Out} */ (
      toTypedArray(view, dtype === undefined ? view.dtype : toDType(dtype), out)
    );
  }

  /**
   * As `toTypedArray`, but as bytes.
   * @param {never[]} extra
   * @returns {Uint8Array<ArrayBuffer>}
   */
  toBytes(...extra) {
    refuseExtra(extra);
    return new Uint8Array(this.toTypedArray().buffer);
  }

  /**
   * @param {Integer[]} index One for every axis.
   * @returns {Value}
   */
  get(...index) {
    return getValue(this.#view, index);
  }

  /**
   * @param {[...index: Integer[], value: Value]} indexAndValue
   * @returns {this}
   */
  set(...indexAndValue) {
    const value = indexAndValue.pop();
    setValue(this.#view, indexAndValue, value);
    return this;
  }

  /**
   * The values as nested arrays, or one value if there are no axes.
   * @param {never[]} extra
   * @returns {any}
   */
  toArray(...extra) {
    refuseExtra(extra);
    return toValues(this.#view);
  }

  /**
   * @param {Value} value
   * @param {never[]} extra
   * @returns {this}
   */
  fill(value, ...extra) {
    refuseExtra(extra);
    fill(this.#view, value);
    return this;
  }

  /**
   * Writes `source` through this view, broadcasting and casting it. The two may overlap.
   * @param {Tensor} source
   * @param {never[]} extra
   * @returns {this}
   */
  copyFrom(source, ...extra) {
    refuseExtra(extra);
    copy_from({ target: this.#view, source: viewOf(source, 'the source') });
    return this;
  }

  /**
   * A row-major owner, which shares this tensor's storage if that is contiguous already.
   * @param {never[]} extra
   * @returns {Tensor}
   */
  contiguous(...extra) {
    refuseExtra(extra);
    return new Tensor(contiguous({ tensor: this.#view }).out);
  }

  /**
   * A row-major copy.
   * @param {never[]} extra
   * @returns {Tensor}
   */
  clone(...extra) {
    refuseExtra(extra);
    return new Tensor(cast(this.#view, this.#view.dtype));
  }

  /**
   * A row-major copy in another dtype, rounded once to nearest even.
   * @param {DTypeLike} dtype
   * @param {CastOptions} [options]
   * @param {never[]} extra
   * @returns {Tensor}
   */
  to(dtype, options, ...extra) {
    refuseExtra(extra);
    const saturate = toFlag(toOptions(options, ['saturate']).saturate, 'saturate');
    return new Tensor(cast(this.#view, toDType(dtype), saturate));
  }

  /**
   * The address of a DLPack struct over the same data. It holds the storage until it goes to
   * `releaseDLPack()` or `Tensor.fromDLPack()`. With `memory` and `malloc`, the struct and a copy of
   * the data are one block in another module's memory, which that module frees.
   * @param {ExportOptions} [options]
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
   * The metadata, and none of the values.
   * @returns {{dtype: string, shape: number[], strides: number[], device: string}}
   */
  toJSON() {
    const view = this.#view;
    return {
      dtype: this.dtype,
      shape: shapeOf(view),
      strides: stridesOf(view),
      device: String(view.device),
    };
  }

  /**
   * The dtype, shape, strides and first 100 values.
   * @returns {string}
   */
  toString() {
    return formatTensor(this, this.#view.dtype.hasValues);
  }
}
