/**
 * @param {View} view
 * @param {unknown} options
 */
export function exportView(view: View, options: unknown): number;
/**
 * Runs the deleter of a struct from `toDLPack()` that nothing has consumed.
 * @param {number} address
 * @returns {void}
 */
export function releaseDLPack(address: number): void;
/**
 * @param {unknown} address
 * @param {unknown} options
 */
export function importView(address: unknown, options: unknown): View;
/** @import { View } from './view.js' */
/**
 * @typedef {object} ImportOptions
 * @property {boolean} [legacy] The struct is a `DLManagedTensor`.
 * @property {boolean} [requireContiguous]
 * @property {number} [requireAlignment] In bytes, of `data + byte_offset`.
 * @property {WebAssembly.Memory} [memory] The other module's memory, which the struct is in.
 * @property {WebAssembly.Table} [table] The other module's function table, for the deleter.
 */
export const DLPACK_VERSION: Readonly<{
    major: 1;
    minor: 3;
}>;
export type ImportOptions = {
    /**
     * The struct is a `DLManagedTensor`.
     */
    legacy?: boolean | undefined;
    requireContiguous?: boolean | undefined;
    /**
     * In bytes, of `data + byte_offset`.
     */
    requireAlignment?: number | undefined;
    /**
     * The other module's memory, which the struct is in.
     */
    memory?: WebAssembly.Memory | undefined;
    /**
     * The other module's function table, for the deleter.
     */
    table?: WebAssembly.Table | undefined;
};
import type { View } from './view.js';
