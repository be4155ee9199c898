export function runtime(): {
    core: Record<string, (...values: (number | boolean)[]) => number>;
    memory: WebAssembly.Memory;
    /** The two tensors and the integers, in which an `int64_t` takes two words. */
    words: Int32Array<ArrayBuffer>;
    numbers: Float64Array<ArrayBuffer>;
    scalarKind: Int32Array<ArrayBuffer>;
    scalarFloats: Float64Array<ArrayBuffer>;
    scalarBits: BigUint64Array<ArrayBuffer>;
    text: Uint8Array<ArrayBuffer>;
    small: Int32Array<ArrayBuffer>;
    stage: number;
    bounce: Uint8Array<ArrayBuffer>;
};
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
    export { core };
    export { memory };
    export let words: Int32Array<ArrayBuffer>;
    export let numbers: Float64Array<ArrayBuffer>;
    export let scalarKind: Int32Array<ArrayBuffer>;
    export let scalarFloats: Float64Array<ArrayBuffer>;
    export let scalarBits: BigUint64Array<ArrayBuffer>;
    export let text: Uint8Array<ArrayBuffer>;
    export let small: Int32Array<ArrayBuffer>;
    export { stage };
    export let bounce: Uint8Array<ArrayBuffer>;
}
/**
 * The exports of src/wasm/. Those that can fail return a status for `check`.
 */
export type Core = Record<string, (...values: (number | boolean)[]) => number>;
declare const stage: number;
export {};
