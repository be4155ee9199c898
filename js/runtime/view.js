/** The state behind a Tensor, who owns what, and the way to C and back. */
import { toInteger, toIntegers, toShape } from '../arguments.js';
import { failure } from '../errors.js';
import { dlw_contents, dlw_exchange, dlw_tensor } from '../generated/core.js';
import { cpu } from './device.js';
import { takeDType } from './dtype.js';
import { check, putInteger, putIntegers, takeInteger } from './exchange.js';
import { runtime } from './module.js';
import { dropOwner, Storage } from './storage.js';

/** @import { TypedArray } from '../arguments.js' */
/** @import { Device } from './device.js' */
/** @import { DType } from './dtype.js' */

/**
 * What is worked out on first use.
 * @typedef {object} Measures
 * @property {number} numel
 * @property {number} nbytes
 * @property {boolean} contiguous
 * @property {readonly number[] | undefined} strides
 * @property {TypedArray | undefined} data
 */

// What a view is to its storage. An owner keeps it until it is disposed of, and the others only from
// collection.
const BORROWER = 0;
const OWNER = 1;
const DISPOSED = 2;

/**
 * A plain JS value: making one allocates nothing in linear memory. It is no object literal, as V8
 * would put all views in its slow old space once a file's many tensors had lived long.
 */
export class View {
  /**
   * @param {number} ndim
   * @param {number[]} dims The size and the stride of each axis in turn, and filler up to 4 axes.
   * @param {number} offset
   * @param {{isSmall: boolean, readonly: boolean, dtype: DType, device: Device, storage: Storage | undefined}} like
   */
  constructor(ndim, dims, offset, like) {
    this.ndim = ndim;
    this.dims = dims;
    this.offset = offset;
    /** Whether small-views.js can serve it. */
    this.isSmall = like.isSmall;
    this.readonly = like.readonly;
    this.dtype = like.dtype;
    this.device = like.device;
    /** Absent for a meta tensor. */
    this.storage = like.storage;
    this.role = BORROWER;
    /** @type {Set<View> | undefined} The scope that will dispose of an owner. */
    this.scope = undefined;
    /** @type {Measures | undefined} */
    this.measures = undefined;
  }
}

/** @type {Set<View> | undefined} */
let openScope;

/**
 * Makes `scope` collect the owners from now on.
 * @param {Set<View> | undefined} scope
 * @returns {Set<View> | undefined} The one that did so far.
 */
export function switchScope(scope) {
  const previous = openScope;
  openScope = scope;
  return previous;
}

/**
 * Calls `fn` so that no scope collects what it makes. An async function does so for all that it makes
 * before its first `await`, as its caller's scope ends before it does.
 * @template Result
 * @param {() => Result} fn
 */
export function outsideScope(fn) {
  const enclosing = switchScope(undefined);
  try {
    return fn();
  } finally {
    switchScope(enclosing);
  }
}

/**
 * Makes a view an owner if it is none yet, in the care of the open scope.
 * @param {View} view
 */
export function own(view) {
  if (view.role === BORROWER && view.storage) view.storage.owners++;
  view.role = OWNER;
  view.scope?.delete(view);
  view.scope = openScope?.add(view);
  return view;
}

/**
 * A further owner of the same elements.
 * @param {View} view Its storage is not freed.
 */
export function retain(view) {
  return own(new View(view.ndim, view.dims, view.offset, view));
}

/** @param {View} view */
export function dispose(view) {
  if (view.role === OWNER) dropOwner(view.storage);
  view.role = DISPOSED;
  view.scope?.delete(view);
  view.scope = undefined;
}

/** @param {View} view */
export function isDisposed(view) {
  return view.role === DISPOSED || view.storage?.address === 0;
}

/** @param {View} view */
export function shapeOf(view) {
  return Array.from({ length: view.ndim }, (_, axis) => view.dims[2 * axis]);
}

/** @param {View} view */
export function stridesOf(view) {
  return Array.from({ length: view.ndim }, (_, axis) => view.dims[2 * axis + 1]);
}

/** @param {View} view */
export function requireLive(view) {
  if (isDisposed(view)) refuseDisposed(view);
}

/** @param {View} view */
function refuseDisposed(view) {
  const reason = view.role === DISPOSED ? 'is disposed' : 'is a view of a tensor that is disposed';
  throw failure('DLW_DISPOSED', `${view.dtype.name}[${shapeOf(view).join(', ')}] ${reason}`);
}

// The words at which the fields of a `dlw_tensor` start. The subject is at word 0.
const STORAGE = dlw_tensor.storage / 4;
const DTYPE = dlw_tensor.dtype / 4;
const NDIM = dlw_tensor.ndim / 4;
const READONLY = dlw_tensor.readonly / 4;
const OFFSET = dlw_tensor.offset / 4;
const SHAPE = dlw_tensor.shape / 4;
const STRIDES = dlw_tensor.strides / 4;

/**
 * @param {View} view
 * @param {number} at
 */
function put(view, at) {
  const { core, words } = runtime();
  const { ndim, dims } = view;
  words[at + STORAGE] = view.storage === undefined ? 0 : view.storage.address;
  words[at + DTYPE] = view.dtype.word;
  words[at + NDIM] = ndim;
  words[at + READONLY] = view.readonly ? 1 : 0;
  putInteger(words, at + OFFSET, view.offset);
  for (let i = 0; i < ndim; i++) {
    putInteger(words, at + SHAPE + 2 * i, dims[2 * i]);
    putInteger(words, at + STRIDES + 2 * i, dims[2 * i + 1]);
  }
  return core;
}

/**
 * Makes `view` the tensor that the next export works on.
 * @param {View} view
 */
export function subject(view) {
  requireLive(view);
  return put(view, 0);
}

/**
 * @param {View} view
 * @param {boolean} writable
 */
export function requireData(view, writable) {
  check(subject(view).require_data(writable));
}

/**
 * Passes up to three more tensors, as C's `others`.
 * @param {View[]} views
 */
export function putOthers(...views) {
  views.forEach((view, i) => {
    requireLive(view);
    put(view, (dlw_exchange.others + i * dlw_tensor.sizeof) / 4);
  });
}

/**
 * The tensor that an export returned.
 * @param {DType} dtype
 * @param {Device} device
 * @param {Storage | undefined} storage
 */
export function take(dtype, device, storage) {
  const { words } = runtime();
  const ndim = words[NDIM];
  const offset = takeInteger(words, OFFSET);
  const dims = [0, 0, 0, 0, 0, 0, 0, 0];
  let extent = Math.abs(offset);
  for (let i = 0; i < ndim; i++) {
    const size = (dims[2 * i] = takeInteger(words, SHAPE + 2 * i));
    const stride = (dims[2 * i + 1] = takeInteger(words, STRIDES + 2 * i));
    extent += (size + 1) * (Math.abs(stride) + 1);
  }
  const isSmall = ndim <= 4 && extent < 2 ** 30;
  const readonly = (words[READONLY] & 1) === 1;
  return new View(ndim, dims, offset, { isSmall, readonly, dtype, device, storage });
}

/**
 * The view of `source` that an export returned.
 * @param {number} status
 * @param {View} source
 * @param {DType} [dtype]
 */
export function takeView(status, source, dtype = source.dtype) {
  check(status);
  return take(dtype, source.device, source.storage);
}

/** The `dlw_storage` of the tensor that an export returned. */
export function returnedStorage() {
  return runtime().words[STORAGE];
}

export function returnedDType() {
  runtime().core.dtype_of_subject();
  return takeDType();
}

/**
 * The owner that an export returned.
 * @param {number} status
 * @param {DType} dtype
 * @param {View} [source] The tensor whose storage it may share.
 */
export function takeOwner(status, dtype, source) {
  check(status);
  const address = returnedStorage();
  if (source && address === (source.storage?.address ?? 0)) {
    runtime().core.release(address); // a Storage holds one reference for all its owners
    return own(take(dtype, source.device, source.storage));
  }
  return own(take(dtype, cpu(), address === 0 ? undefined : new Storage(address)));
}

/**
 * Reads a shape and its strides, and then passes one after the other.
 * @param {unknown} shape
 * @param {unknown} strides `undefined` for none.
 * @returns {number} How many axes there are.
 */
export function putLayout(shape, strides) {
  const sizes = toShape(shape);
  const ndim = sizes.length;
  if (strides !== undefined) {
    const count = putIntegers(toIntegers(strides, 'strides', 'a stride', toInteger), ndim);
    if (count !== ndim) {
      throw failure('DLW_INVALID', `${ndim} axes need ${ndim} strides, not ${count}`);
    }
  }
  return putIntegers(sizes);
}

export const { meta: META, empty: EMPTY, zeros: ZEROS } = dlw_contents;

/**
 * @param {typeof META | typeof EMPTY | typeof ZEROS} contents
 * @param {unknown} shape
 * @param {DType} dtype
 * @param {unknown} [strides]
 */
export function create(contents, shape, dtype, strides) {
  const ndim = putLayout(shape, strides);
  return takeOwner(runtime().core.create(ndim, strides !== undefined, dtype.word, contents), dtype);
}

/**
 * Fills a new owner, and disposes of it if that fails.
 * @param {View} view
 * @param {(view: View) => void} fill
 */
export function build(view, fill) {
  try {
    fill(view);
    return view;
  } catch (error) {
    dispose(view);
    throw error;
  }
}

/**
 * Reads from a temporary owner, and disposes of it.
 * @template Result
 * @param {View} view
 * @param {(view: View) => Result} read
 */
export function consume(view, read) {
  try {
    return read(view);
  } finally {
    dispose(view);
  }
}

/**
 * @param {View} view
 * @param {DType} dtype
 * @param {boolean} [saturate]
 */
export function cast(view, dtype, saturate = false) {
  return takeOwner(subject(view).to(dtype.word, saturate), dtype);
}

/** @param {View} view */
function takeMeasures(view) {
  put(view, 0).measure();
  const [numel, nbytes, contiguous] = runtime().numbers;
  return { numel, nbytes, contiguous: contiguous === 1, strides: undefined, data: undefined };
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
  return consume(create(META, shape, dtype), (meta) => ({
    ...measure(meta),
    shape: shapeOf(meta),
  }));
}
