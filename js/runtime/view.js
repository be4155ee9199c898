/** The state behind a Tensor, who owns what, and the way to C and back. */
import { toInteger } from '../arguments.js';
import { failure } from '../errors.js';
import { cpu } from './device.js';
import { putShape } from './dtype.js';
import { check, putList } from './exchange.js';
import { runtime } from './module.js';
import { dropOwner, Storage } from './storage.js';

/** @import { Device } from './device.js' */
/** @import { DType } from './dtype.js' */

/** A plain JS value: making one allocates nothing in linear memory. */
export class View {
  /**
   * @param {number[]} dims The shape, and then the strides.
   * @param {number} offset
   * @param {boolean} readonly
   * @param {DType} dtype
   * @param {Device} device
   * @param {Storage | undefined} storage Absent for a meta tensor.
   */
  constructor(dims, offset, readonly, dtype, device, storage) {
    this.dims = dims;
    this.offset = offset;
    this.readonly = readonly;
    this.dtype = dtype;
    this.device = device;
    this.storage = storage;
    this.isOwner = false;
    this.ended = false;
    /** @type {Set<View> | undefined} The scope that will dispose of this owner. */
    this.scope = undefined;
    /** @type {{numel: number, nbytes: number, contiguous: boolean} | undefined} */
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
 * Makes a view an owner if it is none yet, in the care of the open scope.
 * @param {View} view
 */
export function own(view) {
  if (!view.isOwner && view.storage) view.storage.owners++;
  view.isOwner = true;
  view.scope?.delete(view);
  view.scope = openScope?.add(view);
  return view;
}

/** @param {View} view */
export function dispose(view) {
  if (view.ended) return;
  view.ended = true;
  view.scope?.delete(view);
  view.scope = undefined;
  if (view.isOwner) dropOwner(view.storage);
}

/** @param {View} view */
export function isDisposed(view) {
  return view.ended || view.storage?.address === 0;
}

/** @param {View} view */
export function shapeOf(view) {
  return view.dims.slice(0, view.dims.length / 2);
}

/** @param {View} view */
export function requireLive(view) {
  if (!isDisposed(view)) return;
  const reason = view.ended ? 'is disposed' : 'is a view of a tensor that is disposed';
  throw failure('DLW_DISPOSED', `${view.dtype.name}[${shapeOf(view).join(', ')}] ${reason}`);
}

/** Where the second `dlw_record` starts, in doubles. */
const OTHER = 67;

/**
 * @param {View} view
 * @param {number} at
 */
function put(view, at) {
  const { core, words, doubles } = runtime();
  const { dims } = view;
  words[2 * at] = dims.length >> 1;
  words[2 * at + 1] = view.dtype.word;
  words[2 * at + 2] = view.storage === undefined ? 0 : view.storage.address;
  words[2 * at + 3] = view.readonly ? 1 : 0;
  doubles[at + 2] = view.offset;
  for (let i = 0; i < dims.length; i++) doubles[at + 3 + i] = dims[i];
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
 * Passes a second tensor.
 * @param {View} view
 */
export function putOther(view) {
  requireLive(view);
  put(view, OTHER);
}

/**
 * The tensor that an export returned.
 * @param {DType} dtype
 * @param {Device} device
 * @param {Storage | undefined} storage
 */
export function take(dtype, device, storage) {
  const { words, doubles } = runtime();
  const dims = new Array(2 * words[0]);
  for (let i = 0; i < dims.length; i++) dims[i] = doubles[3 + i];
  return new View(dims, doubles[2], words[3] === 1, dtype, device, storage);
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
  return runtime().words[2];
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
 * @param {unknown} strides
 * @param {number} ndim Of the shape that has just been passed.
 */
export function putStrides(strides, ndim) {
  const count = putList(strides, 'strides', 'a stride', toInteger, ndim);
  if (count !== ndim)
    throw failure('DLW_INVALID', `${ndim} axes need ${ndim} strides, not ${count}`);
}

/** C's `contents`. */
export const META = 0;
export const EMPTY = 1;
export const ZEROS = 2;

/**
 * @param {typeof META | typeof EMPTY | typeof ZEROS} contents
 * @param {unknown} shape
 * @param {DType} dtype
 * @param {unknown} [strides]
 */
export function create(contents, shape, dtype, strides) {
  const ndim = putShape(shape);
  if (strides !== undefined) putStrides(strides, ndim);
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

/**
 * Works after disposal too.
 * @param {View} view
 */
export function measure(view) {
  if (view.measures) return view.measures;
  put(view, 0).measure();
  const { numbers } = runtime();
  return (view.measures = { numel: numbers[0], nbytes: numbers[1], contiguous: numbers[2] === 1 });
}
