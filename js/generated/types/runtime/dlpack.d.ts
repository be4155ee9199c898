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
/** @import { dlw_import_options } from '../generated/core/dlpack.js' */
/** @import { Storage } from './storage.js' */
/** @import { View } from './view.js' */
/**
 * @typedef {object} ImportOptions
 * @property {boolean} [legacy] The struct is a `DLManagedTensor`.
 * @property {boolean} [requireContiguous]
 * @property {number} [requireAlignment] In bytes, of `data + byte_offset`.
 * @property {WebAssembly.Memory} [memory] The other module's memory, which the struct is in.
 * @property {WebAssembly.Table} [table] The other module's function table, for the deleter.
 */
/**
 * @typedef {object} ExportOptions
 * @property {boolean} [legacy] Makes a `DLManagedTensor`.
 * @property {WebAssembly.Memory} [memory] Another module's memory, to copy the tensor into.
 * @property {(nbytes: number) => number} [malloc] That module's allocator.
 * @property {number} [deleter] The index in that module's table of a function such as its `free`.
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
export type ExportOptions = {
    /**
     * Makes a `DLManagedTensor`.
     */
    legacy?: boolean | undefined;
    /**
     * Another module's memory, to copy the tensor into.
     */
    memory?: WebAssembly.Memory | undefined;
    /**
     * That module's allocator.
     */
    malloc?: ((nbytes: number) => number) | undefined;
    /**
     * The index in that module's table of a function such as its `free`.
     */
    deleter?: number | undefined;
};
import type { View } from './view.js';
