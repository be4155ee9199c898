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
 * @param {number} address
 * @param {Uint8Array} bytes To fill.
 */
export function copyOut(address: number, bytes: Uint8Array): void;
/**
 * @param {string} text ASCII.
 * @param {number} address
 */
export function writeText(text: string, address: number): void;
/**
 * @param {number} address
 * @param {number} capacity
 */
export function readText(address: number, capacity: number): string;
/**
 * @typedef {object} Runtime
 * @property {import('../generated/core/exchange.js').Primitives &
 *   import('../generated/core/small_views.js').Primitives} core
 * @property {WebAssembly.Memory} memory It is shared, so growth leaves its views valid.
 * @property {WebAssembly.ModuleImports} env What every module may import.
 * @property {DataView} data Of the memory, as far as any call's arguments and results lie.
 * @property {number} error The address of the `dlw_error` that every call gets.
 * @property {number} frames The address of the room for arguments and results.
 * @property {Int32Array} small The `dlw_small_view`.
 * @property {Uint8Array} bounce
 */
/**
 * Empty until the first call of `runtime()`. Code that has a view or an address can use it directly.
 * @type {Runtime}
 */
export const started: Runtime;
export type Runtime = {
    core: import("../generated/core/exchange.js").Primitives & import("../generated/core/small_views.js").Primitives;
    /**
     * It is shared, so growth leaves its views valid.
     */
    memory: WebAssembly.Memory;
    /**
     * What every module may import.
     */
    env: WebAssembly.ModuleImports;
    /**
     * Of the memory, as far as any call's arguments and results lie.
     */
    data: DataView;
    /**
     * The address of the `dlw_error` that every call gets.
     */
    error: number;
    /**
     * The address of the room for arguments and results.
     */
    frames: number;
    /**
     * The `dlw_small_view`.
     */
    small: Int32Array;
    bounce: Uint8Array;
};
