/**
 * Makes `scope` collect the owners from now on.
 * @param {Set<View> | undefined} scope
 * @returns {Set<View> | undefined} The one that did so far.
 */
export function switchScope(scope: Set<View> | undefined): Set<View> | undefined;
/**
 * Makes a view an owner if it is none yet, in the care of the open scope.
 * @param {View} view
 */
export function own(view: View): View;
/** @param {View} view */
export function dispose(view: View): void;
/** @param {View} view */
export function isDisposed(view: View): boolean;
/** @param {View} view */
export function shapeOf(view: View): number[];
/** @param {View} view */
export function requireLive(view: View): void;
/**
 * Makes `view` the tensor that the next export works on.
 * @param {View} view
 */
export function subject(view: View): import("./module.js").Core;
/**
 * Passes a second tensor.
 * @param {View} view
 */
export function putOther(view: View): void;
/**
 * The tensor that an export returned.
 * @param {DType} dtype
 * @param {Device} device
 * @param {Storage | undefined} storage
 */
export function take(dtype: DType, device: Device, storage: Storage | undefined): View;
/**
 * The view of `source` that an export returned.
 * @param {number} status
 * @param {View} source
 * @param {DType} [dtype]
 */
export function takeView(status: number, source: View, dtype?: DType): View;
/** The `dlw_storage` of the tensor that an export returned. */
export function returnedStorage(): number;
/**
 * The owner that an export returned.
 * @param {number} status
 * @param {DType} dtype
 * @param {View} [source] The tensor whose storage it may share.
 */
export function takeOwner(status: number, dtype: DType, source?: View): View;
/**
 * @param {unknown} strides
 * @param {number} ndim Of the shape that has just been passed.
 */
export function putStrides(strides: unknown, ndim: number): void;
/**
 * @param {typeof META | typeof EMPTY | typeof ZEROS} contents
 * @param {unknown} shape
 * @param {DType} dtype
 * @param {unknown} [strides]
 */
export function create(contents: typeof META | typeof EMPTY | typeof ZEROS, shape: unknown, dtype: DType, strides?: unknown): View;
/**
 * Fills a new owner, and disposes of it if that fails.
 * @param {View} view
 * @param {(view: View) => void} fill
 */
export function build(view: View, fill: (view: View) => void): View;
/**
 * Reads from a temporary owner, and disposes of it.
 * @template Result
 * @param {View} view
 * @param {(view: View) => Result} read
 */
export function consume<Result>(view: View, read: (view: View) => Result): Result;
/**
 * @param {View} view
 * @param {DType} dtype
 * @param {boolean} [saturate]
 */
export function cast(view: View, dtype: DType, saturate?: boolean): View;
/**
 * Works after disposal too.
 * @param {View} view
 */
export function measure(view: View): {
    numel: number;
    nbytes: number;
    contiguous: boolean;
};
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
    constructor(dims: number[], offset: number, readonly: boolean, dtype: DType, device: Device, storage: Storage | undefined);
    dims: number[];
    offset: number;
    readonly: boolean;
    dtype: DType;
    device: Readonly<{
        type: string;
        index: number;
        code: number;
    }>;
    storage: Storage | undefined;
    isOwner: boolean;
    ended: boolean;
    /** @type {Set<View> | undefined} The scope that will dispose of this owner. */
    scope: Set<View> | undefined;
    /** @type {{numel: number, nbytes: number, contiguous: boolean} | undefined} */
    measures: {
        numel: number;
        nbytes: number;
        contiguous: boolean;
    } | undefined;
}
/** C's `contents`. */
export const META: 0;
export const EMPTY: 1;
export const ZEROS: 2;
import type { DType } from './dtype.js';
import type { Device } from './device.js';
import { Storage } from './storage.js';
