/**
 * Makes `scope` collect the owners from now on.
 * @param {Set<View> | undefined} scope
 * @returns {Set<View> | undefined} The one that did so far.
 */
export function switchScope(scope: Set<View> | undefined): Set<View> | undefined;
/**
 * Calls `fn` so that no scope collects what it makes. An async function does so for all that it makes
 * before its first `await`, as its caller's scope ends before it does.
 * @template Result
 * @param {() => Result} fn
 */
export function outsideScope<Result>(fn: () => Result): Result;
/**
 * Makes a view an owner if it is none yet, in the care of the open scope.
 * @param {View} view
 */
export function own(view: View): View;
/**
 * A further owner of the same elements.
 * @param {View} view Its storage is not freed.
 */
export function retain(view: View): View;
/** @param {View} view */
export function dispose(view: View): void;
/** @param {View} view */
export function isDisposed(view: View): boolean;
/** @param {View} view */
export function shapeOf(view: View): number[];
/** @param {View} view */
export function stridesOf(view: View): number[];
/** @param {View} view */
export function requireLive(view: View): void;
/**
 * Makes `view` the tensor that the next export works on.
 * @param {View} view
 */
export function subject(view: View): import("../generated/core.js").Exports;
/**
 * @param {View} view
 * @param {boolean} writable
 */
export function requireData(view: View, writable: boolean): void;
/**
 * Passes up to three more tensors, as C's `others`.
 * @param {View[]} views
 */
export function putOthers(...views: View[]): void;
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
export function returnedDType(): DType;
/**
 * The owner that an export returned.
 * @param {number} status
 * @param {DType} dtype
 * @param {View} [source] The tensor whose storage it may share.
 */
export function takeOwner(status: number, dtype: DType, source?: View): View;
/**
 * Reads a shape and its strides, and then passes one after the other.
 * @param {unknown} shape
 * @param {unknown} strides `undefined` for none.
 * @returns {number} How many axes there are.
 */
export function putLayout(shape: unknown, strides: unknown): number;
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
 * @returns {Measures}
 */
export function measure(view: View): Measures;
/**
 * Checks and measures a shape, and allocates nothing. The result has a plain copy of it.
 * @param {unknown} shape
 * @param {DType} dtype
 */
export function measureShape(shape: unknown, dtype: DType): {
    shape: number[];
    numel: number;
    nbytes: number;
    contiguous: boolean;
    strides: readonly number[] | undefined;
    data: TypedArray | undefined;
};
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
    constructor(ndim: number, dims: number[], offset: number, like: {
        isSmall: boolean;
        readonly: boolean;
        dtype: DType;
        device: Device;
        storage: Storage | undefined;
    });
    ndim: number;
    dims: number[];
    offset: number;
    /** Whether small-views.js can serve it. */
    isSmall: boolean;
    readonly: boolean;
    dtype: DType;
    device: Readonly<{
        type: string;
        index: number;
        code: number;
    }>;
    /** Absent for a meta tensor. */
    storage: Storage | undefined;
    role: number;
    /** @type {Set<View> | undefined} The scope that will dispose of an owner. */
    scope: Set<View> | undefined;
    /** @type {Measures | undefined} */
    measures: Measures | undefined;
}
export const META: 0;
export const EMPTY: 1;
export const ZEROS: 2;
/**
 * What is worked out on first use.
 */
export type Measures = {
    numel: number;
    nbytes: number;
    contiguous: boolean;
    strides: readonly number[] | undefined;
    data: TypedArray | undefined;
};
import type { DType } from './dtype.js';
import type { Device } from './device.js';
import { Storage } from './storage.js';
import type { TypedArray } from '../arguments.js';
