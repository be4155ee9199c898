/** @param {View} view */
export function isDisposed(view: View): boolean;
/** @param {View} view */
export function shapeOf(view: View): number[];
/** @param {View} view */
export function stridesOf(view: View): number[];
/** @param {View} view */
export function requireLive(view: View): void;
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
export const BORROWER: 0;
export const OWNER: 1;
export const DISPOSED: 2;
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
import type { Storage } from './storage.js';
import type { Device } from './device.js';
import type { TypedArray } from '../arguments.js';
