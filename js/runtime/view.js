/** The state behind a Tensor. */
import { failure } from '../errors.js';

/** @import { TypedArray } from '../arguments.js' */
/** @import { Device } from './device.js' */
/** @import { DType } from './dtype.js' */
/** @import { Storage } from './storage.js' */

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
export const BORROWER = 0;
export const OWNER = 1;
export const DISPOSED = 2;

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
