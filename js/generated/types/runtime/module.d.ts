export function runtime(): {
    core: Exports;
    memory: WebAssembly.Memory;
    env: WebAssembly.ModuleImports;
    /** The tensors and the integers. An `int64_t` takes two words. */
    words: Int32Array<ArrayBuffer>;
    numbers: Float64Array<ArrayBuffer>;
    record: DataView<ArrayBuffer>;
    scalarKind: Int32Array<ArrayBuffer>;
    scalarFloats: Float64Array<ArrayBuffer>;
    scalarBits: BigUint64Array<ArrayBuffer>;
    message: Uint8Array<ArrayBuffer>;
    name: Uint8Array<ArrayBuffer>;
    small: Int32Array<ArrayBuffer>;
    /** An address. */
    stage: number;
    bounce: Uint8Array<ArrayBuffer>;
};
/**
 * Runs a step that the engine may refuse.
 * @template Result
 * @param {() => Result} step
 */
export function startingEngine<Result>(step: () => Result): Result;
/**
 * @typedef {object} ConfigureOptions
 * @property {number | bigint} [maxMemory] The most that linear memory may grow to, in bytes: from
 *   1 MiB to the default of 4 GiB.
 */
/**
 * Sets limits, before anything else is called.
 * @param {ConfigureOptions} options
 * @returns {void}
 */
export function configure(options: ConfigureOptions): void;
export function maxMemoryBytes(): number;
/**
 * The memory that `dataPtr()` and `toDLPack()` give addresses in.
 * @returns {WebAssembly.Memory}
 */
export function wasmMemory(): WebAssembly.Memory;
/**
 * Each growth of linear memory gives it another buffer object, so only a mark written through one
 * and read through the other tells that two are the same memory.
 * @param {ArrayBufferLike} buffer
 */
export function isLinearMemory(buffer: ArrayBufferLike): boolean;
/**
 * @param {Uint8Array} bytes
 * @param {number} address
 */
export function copyIn(bytes: Uint8Array, address: number): void;
/**
 * Lets C read `bytes`, piece by piece, during `call`.
 * @param {Uint8Array | undefined} bytes
 * @param {() => number} call
 */
export function lend(bytes: Uint8Array | undefined, call: () => number): number;
/**
 * Empty until the first call of `runtime()`. Code that has a view can use it directly.
 * @type {Runtime}
 */
export const moduleState: Runtime;
/**
 * The core module, and views of its `dlw_exchange`. The memory is shared, so growth leaves them valid.
 */
export type Runtime = ReturnType<typeof attach>;
export type ConfigureOptions = {
    /**
     * The most that linear memory may grow to, in bytes: from
     * 1 MiB to the default of 4 GiB.
     */
    maxMemory?: number | bigint | undefined;
};
import type { Exports } from '../generated/core.js';
/**
 * The core module, and views of its `dlw_exchange`. The memory is shared, so growth leaves them valid.
 * @typedef {ReturnType<typeof attach>} Runtime
 */
/**
 * @param {Exports} core Those that can fail return a status for `check`.
 * @param {WebAssembly.Memory} memory
 * @param {WebAssembly.ModuleImports} env What every module may import.
 */
declare function attach(core: Exports, memory: WebAssembly.Memory, env: WebAssembly.ModuleImports): {
    core: Exports;
    memory: WebAssembly.Memory;
    env: WebAssembly.ModuleImports;
    /** The tensors and the integers. An `int64_t` takes two words. */
    words: Int32Array<ArrayBuffer>;
    numbers: Float64Array<ArrayBuffer>;
    record: DataView<ArrayBuffer>;
    scalarKind: Int32Array<ArrayBuffer>;
    scalarFloats: Float64Array<ArrayBuffer>;
    scalarBits: BigUint64Array<ArrayBuffer>;
    message: Uint8Array<ArrayBuffer>;
    name: Uint8Array<ArrayBuffer>;
    small: Int32Array<ArrayBuffer>;
    /** An address. */
    stage: number;
    bounce: Uint8Array<ArrayBuffer>;
};
export {};
