/// <reference lib="esnext.disposable" preserve="true" />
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
export let wrap: (view: View) => Tensor;
/** @type {(tensor: unknown, name: string) => View} */
export let viewOf: (tensor: unknown, name: string) => View;
/** A strided view of elements in WebAssembly's linear memory, described as in DLPack. */
export class Tensor {
    /**
     * Copies a scalar, nested arrays or a typed array, by value. The dtype defaults to the typed
     * array's, else to `float32`, `int64` if there is a bigint, or `bool`.
     * @param {Nested} values
     * @param {DTypeLike | FromOptions} [options] A dtype, or options.
     * @param {Integers} [shape]
     * @param {never[]} extra
     * @returns {Tensor}
     */
    static from(values: Nested, options?: DTypeLike | FromOptions, shape?: Integers, ...extra: never[]): Tensor;
    /**
     * Copies raw bits. Their length must be the tensor's `nbytes`.
     * @param {ArrayBufferLike | ArrayBufferView} bytes
     * @param {Integers} shape
     * @param {DTypeLike} [dtype]
     * @param {never[]} extra
     * @returns {Tensor}
     */
    static fromBytes(bytes: ArrayBufferLike | ArrayBufferView, shape: Integers, dtype?: DTypeLike, ...extra: never[]): Tensor;
    /**
     * Row-major and 64-byte aligned, holding whatever the memory held.
     * @param {Integers} shape
     * @param {DTypeLike} [dtype]
     * @param {never[]} extra
     * @returns {Tensor}
     */
    static empty(shape: Integers, dtype?: DTypeLike, ...extra: never[]): Tensor;
    /**
     * @param {Integers} shape
     * @param {DTypeLike} [dtype]
     * @param {never[]} extra
     * @returns {Tensor}
     */
    static zeros(shape: Integers, dtype?: DTypeLike, ...extra: never[]): Tensor;
    /**
     * @param {Integers} shape
     * @param {Value} value
     * @param {DTypeLike} [dtype]
     * @param {never[]} extra
     * @returns {Tensor}
     */
    static full(shape: Integers, value: Value, dtype?: DTypeLike, ...extra: never[]): Tensor;
    /**
     * Uninitialized storage for the whole reach of `strides`.
     * @param {Integers} shape
     * @param {Integers} strides In elements.
     * @param {DTypeLike} [dtype]
     * @param {never[]} extra
     * @returns {Tensor}
     */
    static emptyStrided(shape: Integers, strides: Integers, dtype?: DTypeLike, ...extra: never[]): Tensor;
    /**
     * Metadata with no data, of any size and on any device. Every view works on it.
     * @param {Integers} shape
     * @param {DTypeLike} [dtype]
     * @param {MetaOptions} [options]
     * @param {never[]} extra
     * @returns {Tensor}
     */
    static meta(shape: Integers, dtype?: DTypeLike, options?: MetaOptions, ...extra: never[]): Tensor;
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
    /**
     * Deep comparisons see no private field, and without this would pass for any two tensors.
     * @private
     */
    private instance;
    /**
     * Makes `structuredClone` and `postMessage` throw, which would otherwise deliver an empty shell.
     * @private
     */
    private uncloneable;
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
    /**
     * @param {never[]} extra
     * @returns {number}
     */
    numel(...extra: never[]): number;
    /**
     * @param {Integer} axis
     * @param {never[]} extra
     * @returns {number}
     */
    size(axis: Integer, ...extra: never[]): number;
    /**
     * @param {Integer} axis
     * @param {never[]} extra
     * @returns {number}
     */
    stride(axis: Integer, ...extra: never[]): number;
    /**
     * Row-major, ignoring axes of size 1. A tensor with no elements is contiguous.
     * @param {never[]} extra
     * @returns {boolean}
     */
    is_contiguous(...extra: never[]): boolean;
    /**
     * @param {never[]} extra
     * @returns {boolean}
     */
    isContiguous(...extra: never[]): boolean;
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
    /** @returns {number} */
    data_ptr(): number;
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
     * @param {never[]} extra
     * @returns {Tensor}
     */
    select(axis: Integer, index: Integer, ...extra: never[]): Tensor;
    /**
     * A view with these axes reversed.
     * @param {[Integers] | Integer[]} axes As one array, or as arguments.
     * @returns {Tensor}
     */
    flip(...axes: [Integers] | Integer[]): Tensor;
    /**
     * A view whose axis `i` is this one's `axes[i]`.
     * @param {[Integers] | Integer[]} axes As one array, or as arguments.
     * @returns {Tensor}
     */
    permute(...axes: [Integers] | Integer[]): Tensor;
    /**
     * A view with all axes reversed, or with two of them swapped. More axes, or one array, mean
     * `permute`, as in NumPy.
     * @param {[Integers] | (Integer | undefined)[]} axes
     * @returns {Tensor}
     */
    transpose(...axes: [Integers] | (Integer | undefined)[]): Tensor;
    /**
     * A view without these axes of size 1, or without all of them.
     * @param {[Integers] | (Integer | undefined)[]} axes As one array, or as arguments.
     * @returns {Tensor}
     */
    squeeze(...axes: [Integers] | (Integer | undefined)[]): Tensor;
    /**
     * A view with a new axis of size 1.
     * @param {Integer} axis Its place in the result.
     * @param {never[]} extra
     * @returns {Tensor}
     */
    unsqueeze(axis: Integer, ...extra: never[]): Tensor;
    /**
     * A view of another shape, or `DLW_LAYOUT` if the strides allow none.
     * @param {[Integers] | Integer[]} dims As one array, or as arguments. One may be -1.
     * @returns {Tensor}
     */
    view(...dims: [Integers] | Integer[]): Tensor;
    /**
     * As `view` where that works, and otherwise a copy. Either way the result is an owner.
     * @param {[Integers] | Integer[]} dims
     * @returns {Tensor}
     */
    reshape(...dims: [Integers] | Integer[]): Tensor;
    /**
     * `reshape` that merges the axes from `start` to `end`, both included.
     * @param {Integer} [start]
     * @param {Integer} [end]
     * @param {never[]} extra
     * @returns {Tensor}
     */
    flatten(start?: Integer, end?: Integer, ...extra: never[]): Tensor;
    /**
     * A view that repeats elements by NumPy's rules. It is read-only if it repeats any.
     * @param {Integers} shape
     * @param {never[]} extra
     * @returns {Tensor}
     */
    broadcastTo(shape: Integers, ...extra: never[]): Tensor;
    /**
     * Any view that stays inside the storage.
     * @param {Integers} shape
     * @param {Integers} strides
     * @param {Integer} [offset] In elements, from this tensor's first.
     * @param {never[]} extra
     * @returns {Tensor}
     */
    asStrided(shape: Integers, strides: Integers, offset?: Integer, ...extra: never[]): Tensor;
    /**
     * @param {Parameters<Tensor['asStrided']>} layout
     * @returns {Tensor}
     */
    as_strided(shape: Integers, strides: Integers, offset?: Integer | undefined, ...extra: never[]): Tensor;
    /**
     * A view of the same bits as another dtype. Another width rescales the last axis.
     * @param {DTypeLike} dtype
     * @param {never[]} extra
     * @returns {Tensor}
     */
    bitcast(dtype: DTypeLike, ...extra: never[]): Tensor;
    /**
     * A live array over a contiguous tensor's memory, not to be used after `dispose()`. Floats of
     * under 32 bits and packed types show their bits. Its buffer is shared, which `Blob`,
     * `postMessage` and others do not copy: give those `toTypedArray()`.
     * @returns {TypedArray}
     */
    get data(): TypedArray;
    /**
     * `data`, with the type of this dtype's array. The tensor must have that dtype.
     * @template {DTypeLike} Name
     * @param {Name} dtype
     * @returns {ArrayOf<Name>}
     */
    dataAs<Name extends DTypeLike>(dtype: Name): ArrayOf<Name>;
    /**
     * A row-major copy of any view on its own ArrayBuffer, typed and packed as `data` is.
     * @template {DTypeLike} [Name=string]
     * @template {ArrayOf<Name>} [Out=ArrayOf<Name, ArrayBuffer>]
     * @param {TypedArrayOptions<Name, Out>} [options]
     * @returns {NoInfer<Out>}
     */
    toTypedArray<Name extends DTypeLike = string, Out extends ArrayOf<Name> = ArrayOf<Name, ArrayBuffer>>(options?: TypedArrayOptions<Name, Out>): NoInfer<Out>;
    /**
     * As `toTypedArray`, but as bytes.
     * @param {never[]} extra
     * @returns {Uint8Array<ArrayBuffer>}
     */
    toBytes(...extra: never[]): Uint8Array<ArrayBuffer>;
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
     * @param {never[]} extra
     * @returns {any}
     */
    toArray(...extra: never[]): any;
    /**
     * @param {Value} value
     * @param {never[]} extra
     * @returns {this}
     */
    fill(value: Value, ...extra: never[]): this;
    /**
     * Writes `source` through this view, broadcasting and casting it. The two may overlap.
     * @param {Tensor} source
     * @param {never[]} extra
     * @returns {this}
     */
    copyFrom(source: Tensor, ...extra: never[]): this;
    /**
     * A row-major owner, which shares this tensor's storage if that is contiguous already.
     * @param {never[]} extra
     * @returns {Tensor}
     */
    contiguous(...extra: never[]): Tensor;
    /**
     * A row-major copy.
     * @param {never[]} extra
     * @returns {Tensor}
     */
    clone(...extra: never[]): Tensor;
    /**
     * A row-major copy in another dtype, rounded once to nearest even.
     * @param {DTypeLike} dtype
     * @param {CastOptions} [options]
     * @param {never[]} extra
     * @returns {Tensor}
     */
    to(dtype: DTypeLike, options?: CastOptions, ...extra: never[]): Tensor;
    /**
     * The address of a DLPack struct over the same data. It holds the storage until it goes to
     * `releaseDLPack()` or `Tensor.fromDLPack()`. With `memory` and `malloc`, the struct and a copy of
     * the data are one block in another module's memory, which that module frees.
     * @param {ExportOptions} [options]
     * @returns {number}
     */
    toDLPack(options?: ExportOptions): number;
    /**
     * Ends this tensor, and frees its storage if it was the last owner. Optional, and harmless twice.
     * @returns {void}
     */
    dispose(): void;
    /**
     * The metadata, and none of the values.
     * @returns {{dtype: string, shape: number[], strides: number[], device: string}}
     */
    toJSON(): {
        dtype: string;
        shape: number[];
        strides: number[];
        device: string;
    };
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
export type FromOptions = {
    shape?: Integers;
    dtype?: DTypeLike;
};
export type MetaOptions = {
    strides?: Integers;
    device?: DeviceLike;
};
export type CastOptions = {
    /**
     * Clamps to the finite range instead of overflowing or wrapping.
     */
    saturate?: boolean | undefined;
};
export type TypedArrayOptions<Name extends DTypeLike = DTypeLike, Out extends TypedArray = ArrayOf<Name>> = {
    /**
     * Casts on the way out, as `to` does.
     */
    dtype?: Name | undefined;
    /**
     * An array of the result's class and length, to fill and return.
     */
    out?: Out | undefined;
};
import type { View } from '../runtime/view.js';
import type { Device } from '../runtime/device.js';
import type { Integer } from '../arguments.js';
import type { SliceSpec } from './slices.js';
import type { Integers } from '../arguments.js';
import type { DTypeLike } from '../runtime/dtype.js';
import type { TypedArray } from '../arguments.js';
import type { ArrayOf } from '../runtime/dtype.js';
import type { Value } from './scalars.js';
import type { ExportOptions } from '../runtime/dlpack.js';
import type { ImportOptions } from '../runtime/dlpack.js';
import type { DeviceLike } from '../runtime/device.js';
