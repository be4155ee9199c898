/// <reference lib="esnext.disposable" preserve="true" />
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
export let wrap: (view: View) => Tensor;
/** @type {(tensor: unknown, name: string) => View} */
export let viewOf: (tensor: unknown, name: string) => View;
/** A strided view of elements in WebAssembly's linear memory, described as in DLPack. */
export class Tensor {
    /**
     * Copies a scalar, nested arrays or a typed array, by value. The dtype defaults to the typed
     * array's, else to `float32`, `int64` if there is a bigint, or `bool`.
     * @param {Nested} values
     * @param {string | {shape?: Integers, dtype?: DTypeLike}} [options] A dtype, or options.
     * @returns {Tensor}
     */
    static from(values: Nested, options?: string | {
        shape?: Integers;
        dtype?: DTypeLike;
    }): Tensor;
    /**
     * Copies raw bits. Their length must be the tensor's `nbytes`.
     * @param {ArrayBufferLike | ArrayBufferView} bytes
     * @param {Integers} shape
     * @param {DTypeLike} [dtype]
     * @returns {Tensor}
     */
    static fromBytes(bytes: ArrayBufferLike | ArrayBufferView, shape: Integers, dtype?: DTypeLike): Tensor;
    /**
     * Row-major and 64-byte aligned, holding whatever the memory held.
     * @param {Integers} shape
     * @param {DTypeLike} [dtype]
     * @returns {Tensor}
     */
    static empty(shape: Integers, dtype?: DTypeLike): Tensor;
    /**
     * @param {Integers} shape
     * @param {DTypeLike} [dtype]
     * @returns {Tensor}
     */
    static zeros(shape: Integers, dtype?: DTypeLike): Tensor;
    /**
     * @param {Integers} shape
     * @param {Value} value
     * @param {DTypeLike} [dtype]
     * @returns {Tensor}
     */
    static full(shape: Integers, value: Value, dtype?: DTypeLike): Tensor;
    /**
     * Uninitialized storage for the whole reach of `strides`.
     * @param {Integers} shape
     * @param {Integers} strides In elements.
     * @param {DTypeLike} [dtype]
     * @returns {Tensor}
     */
    static emptyStrided(shape: Integers, strides: Integers, dtype?: DTypeLike): Tensor;
    /**
     * Metadata with no data, of any size and on any device. Every view works on it.
     * @param {Integers} shape
     * @param {DTypeLike} [dtype]
     * @param {{strides?: Integers, device?: DeviceLike}} [options]
     * @returns {Tensor}
     */
    static meta(shape: Integers, dtype?: DTypeLike, options?: {
        strides?: Integers;
        device?: DeviceLike;
    }): Tensor;
    /**
     * Consumes a DLPack struct: one from `toDLPack()` without a copy, or one in another module's
     * `memory` with one copy. Its deleter runs exactly once, even if this throws, unless the address
     * or the options were at fault (`DLW_INVALID` before anything is consumed).
     * @param {number} address
     * @param {ImportOptions} [options]
     * @returns {Tensor}
     */
    static fromDLPack(address: number, options?: ImportOptions): Tensor;
    /**
     * @private
     * @param {View} view
     */
    private constructor();
    /** @returns {readonly number[]} */
    get shape(): readonly number[];
    /**
     * In elements.
     * @returns {readonly number[]}
     */
    get strides(): readonly number[];
    /** @returns {number} */
    get ndim(): number;
    /**
     * The canonical name.
     * @returns {string}
     */
    get dtype(): string;
    /** @returns {Device} */
    get device(): Device;
    /**
     * The bytes that the elements take when packed.
     * @returns {number}
     */
    get nbytes(): number;
    /**
     * Elements from the start of the storage to the first element.
     * @returns {number}
     */
    get offset(): number;
    /** @returns {boolean} */
    get isMeta(): boolean;
    /**
     * Whether its source is read-only, or its elements may overlap.
     * @returns {boolean}
     */
    get readonly(): boolean;
    /**
     * Whether it was disposed of, or its storage is freed. Its metadata stays readable.
     * @returns {boolean}
     */
    get disposed(): boolean;
    /** @returns {number} */
    numel(): number;
    /**
     * @param {Integer} axis
     * @returns {number}
     */
    size(axis: Integer): number;
    /**
     * @param {Integer} axis
     * @returns {number}
     */
    stride(axis: Integer): number;
    /**
     * Row-major, ignoring axes of size 1. A tensor with no elements is contiguous.
     * @returns {boolean}
     */
    is_contiguous(): boolean;
    /** @returns {boolean} */
    isContiguous(): boolean;
    /**
     * Whether the first element's address is a multiple of `bytes`.
     * @param {Integer} bytes
     * @returns {boolean}
     */
    isAligned(bytes: Integer): boolean;
    /**
     * The address of the first element in `wasmMemory()`. It does not keep the storage alive.
     * @returns {number}
     */
    dataPtr(): number;
    /**
     * A view, by Python's rules. Axes with no spec are kept whole.
     * @param {SliceSpec[]} specs
     * @returns {Tensor}
     */
    slice(...specs: SliceSpec[]): Tensor;
    /**
     * A view of one index along an axis, which it drops.
     * @param {Integer} axis
     * @param {Integer} index
     * @returns {Tensor}
     */
    select(axis: Integer, index: Integer): Tensor;
    /**
     * A view with one axis reversed.
     * @param {Integer} axis
     * @returns {Tensor}
     */
    flip(axis: Integer): Tensor;
    /**
     * A view whose axis `i` is this one's `axes[i]`.
     * @param {[Integers] | Integer[]} axes As one array, or as arguments.
     * @returns {Tensor}
     */
    permute(...axes: [Integers] | Integer[]): Tensor;
    /**
     * A view with two axes swapped, or with all of them reversed.
     * @param {Integer} [a]
     * @param {Integer} [b]
     * @returns {Tensor}
     */
    transpose(a?: Integer, b?: Integer): Tensor;
    /**
     * A view without one axis of size 1, or without all of them.
     * @param {Integer} [axis]
     * @returns {Tensor}
     */
    squeeze(axis?: Integer): Tensor;
    /**
     * A view with a new axis of size 1.
     * @param {Integer} axis Its place in the result.
     * @returns {Tensor}
     */
    unsqueeze(axis: Integer): Tensor;
    /**
     * A view of another shape, or `DLW_LAYOUT` if the strides allow none.
     * @param {Integers} shape One dimension may be -1.
     * @returns {Tensor}
     */
    view(shape: Integers): Tensor;
    /**
     * As `view` where that works, and otherwise a copy. Either way the result is an owner.
     * @param {Integers} shape
     * @returns {Tensor}
     */
    reshape(shape: Integers): Tensor;
    /**
     * `reshape` to one axis.
     * @returns {Tensor}
     */
    flatten(): Tensor;
    /**
     * A view that repeats elements by NumPy's rules. It is read-only if it repeats any.
     * @param {Integers} shape
     * @returns {Tensor}
     */
    broadcastTo(shape: Integers): Tensor;
    /**
     * Any view that stays inside the storage.
     * @param {Integers} shape
     * @param {Integers} strides
     * @param {Integer} [offset] In elements, from this tensor's first.
     * @returns {Tensor}
     */
    asStrided(shape: Integers, strides: Integers, offset?: Integer): Tensor;
    /**
     * A view of the same bits as another dtype. Another width rescales the last axis.
     * @param {DTypeLike} dtype
     * @returns {Tensor}
     */
    bitcast(dtype: DTypeLike): Tensor;
    /**
     * A live array over a contiguous tensor's memory, not to be used after `dispose()`. Floats of
     * under 32 bits and packed types show their bits. Its buffer is shared, which `Blob`,
     * `postMessage` and others do not copy: give those `toTypedArray()`.
     * @returns {TypedArray}
     */
    get data(): TypedArray;
    /**
     * A row-major copy of any view on its own ArrayBuffer, typed and packed as `data` is.
     * @returns {TypedArray}
     */
    toTypedArray(): TypedArray;
    /**
     * As `toTypedArray`, but as bytes.
     * @returns {Uint8Array<ArrayBuffer>}
     */
    toBytes(): Uint8Array<ArrayBuffer>;
    /**
     * @param {Integer[]} index One for every axis.
     * @returns {Value}
     */
    get(...index: Integer[]): Value;
    /**
     * @param {[...index: Integer[], value: Value]} indexAndValue
     * @returns {this}
     */
    set(...indexAndValue: [...index: Integer[], value: Value]): this;
    /**
     * The values as nested arrays, or one value if there are no axes.
     * @returns {any}
     */
    toArray(): any;
    /**
     * @param {Value} value
     * @returns {this}
     */
    fill(value: Value): this;
    /**
     * Writes `source` through this view, broadcasting and casting it. The two may overlap.
     * @param {Tensor} source
     * @returns {this}
     */
    copyFrom(source: Tensor): this;
    /**
     * A row-major owner, which shares this tensor's storage if that is contiguous already.
     * @returns {Tensor}
     */
    contiguous(): Tensor;
    /**
     * A row-major copy.
     * @returns {Tensor}
     */
    clone(): Tensor;
    /**
     * A row-major copy in another dtype, rounded once to nearest even.
     * @param {DTypeLike} dtype
     * @param {{saturate?: boolean}} [options] `saturate` clamps to the finite range instead of
     *   overflowing or wrapping.
     * @returns {Tensor}
     */
    to(dtype: DTypeLike, options?: {
        saturate?: boolean;
    }): Tensor;
    /**
     * The address of a DLPack struct over the same data. It holds the storage until it goes to
     * `releaseDLPack()` or `Tensor.fromDLPack()`.
     * @param {{legacy?: boolean}} [options]
     * @returns {number}
     */
    toDLPack(options?: {
        legacy?: boolean;
    }): number;
    /**
     * Ends this tensor, and frees its storage if it was the last owner. Optional, and harmless twice.
     * @returns {void}
     */
    dispose(): void;
    /**
     * The dtype, shape, strides and first 100 values.
     * @returns {string}
     */
    toString(): string;
    /** @returns {void} */
    [Symbol.dispose](): void;
    #private;
}
export type Nested = number | bigint | boolean | NestedList;
export type NestedList = {
    readonly length: number;
    readonly [index: number]: Nested;
};
import type { View } from '../runtime/view.js';
import type { Device } from '../runtime/device.js';
import type { Integer } from '../arguments.js';
import type { SliceSpec } from '../runtime/slices.js';
import type { Integers } from '../arguments.js';
import type { DTypeLike } from '../runtime/dtype.js';
import type { TypedArray } from '../arguments.js';
import type { Value } from '../runtime/scalar.js';
import type { DeviceLike } from '../runtime/device.js';
import type { ImportOptions } from '../runtime/dlpack.js';
