export function runtime(): Runtime;
/**
 * Sets limits, before anything else is called.
 * @param {{maxMemory?: number | bigint}} options `maxMemory` is the most that linear memory may grow
 *   to, in bytes: from 1 MiB to the default of 4 GiB.
 * @returns {void}
 */
export function configure(options: {
    maxMemory?: number | bigint;
}): void;
export function maxMemoryBytes(): number;
/**
 * The memory that `dataPtr()` and `toDLPack()` give addresses in.
 * @returns {WebAssembly.Memory}
 */
export function wasmMemory(): WebAssembly.Memory;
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
export const STAGE_BYTES: 65536;
export namespace moduleState {
    let core: Core;
    let memory: WebAssembly.Memory;
    let words: Int32Array;
    let numbers: Float64Array;
    let scalarKind: Int32Array;
    let scalarFloats: Float64Array;
    let scalarBits: BigUint64Array;
    let text: Uint8Array;
    let small: Int32Array;
    let stage: number;
    let bounce: Uint8Array;
}
/**
 * The exports of src/wasm/. Those that can fail return a status for `check`.
 */
export type Core = Record<string, (...values: (number | boolean)[]) => number>;
/**
 * The module, and views of its `dlw_exchange`. The memory is shared, so growth leaves them valid.
 */
export type Runtime = {
    core: Core;
    memory: WebAssembly.Memory;
    /**
     * The two tensors and the integers. An `int64_t` takes two words.
     */
    words: Int32Array;
    numbers: Float64Array;
    scalarKind: Int32Array;
    scalarFloats: Float64Array;
    scalarBits: BigUint64Array;
    text: Uint8Array;
    small: Int32Array;
    /**
     * An address.
     */
    stage: number;
    bounce: Uint8Array;
};
