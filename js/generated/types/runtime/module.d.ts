/** @returns {Runtime} */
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
/**
 * The exports of src/wasm/. Those that can fail return a status for `check`.
 */
export type Core = Record<string, (...values: (number | boolean)[]) => number>;
/**
 * The exports of src/wasm/. Those that can fail return a status for `check`.
 * @typedef {Record<string, (...values: (number | boolean)[]) => number>} Core
 */
/** The module, and views of its `dlw_exchange`. Memory is shared, so growth leaves them valid. */
declare class Runtime {
    /**
     * @param {Core} core
     * @param {WebAssembly.Memory} memory
     */
    constructor(core: Core, memory: WebAssembly.Memory);
    core: Core;
    memory: WebAssembly.Memory;
    /** The two records, as their integer and their double fields. */
    words: Uint32Array<ArrayBuffer>;
    doubles: Float64Array<ArrayBuffer>;
    numbers: Float64Array<ArrayBuffer>;
    scalarKind: Int32Array<ArrayBuffer>;
    scalarFloats: Float64Array<ArrayBuffer>;
    scalarBits: BigUint64Array<ArrayBuffer>;
    text: Uint8Array<ArrayBuffer>;
    stage: number;
    bounce: Uint8Array<ArrayBuffer>;
}
export {};
