/**
 * Reads the header of a safetensors file, or those of all the shards of a `.safetensors.index.json`.
 * @param {FileSource} source
 * @param {TransferOptions} [options]
 * @returns {Promise<SafetensorsFile>}
 */
export function openSafetensors(source: FileSource, options?: TransferOptions): Promise<SafetensorsFile>;
/**
 * Reads the header of a .npy file.
 * @param {FileSource} source
 * @param {TransferOptions} [options]
 * @returns {Promise<NpyFile>}
 */
export function openNpy(source: FileSource, options?: TransferOptions): Promise<NpyFile>;
/**
 * Either format, by its content. For the command.
 * @param {string} source
 */
export function openAny(source: string): Promise<OpenFile>;
export class OpenFile {
    /**
     * @param {unknown} source
     * @param {unknown} options
     * @param {(head: Head, controller: AbortController) => Promise<Contents>} readHeader
     */
    static open(source: unknown, options: unknown, readHeader: (head: Head, controller: AbortController) => Promise<Contents>): Promise<OpenFile>;
    /**
     * @param {Contents} contents
     * @param {string} label
     * @param {typeof globalThis.fetch | undefined} fetch
     */
    constructor({ entries, metadata }: Contents, label: string, fetch: typeof globalThis.fetch | undefined);
    metadata: Record<string, string>;
    /** @type {Map<string, Tensor>} */
    tensors: Map<string, Tensor>;
    /** @param {unknown} name */
    find(name: unknown): Entry;
    /**
     * @param {unknown} name
     * @param {unknown} options
     * @param {(entry: Entry, rows: unknown) => Tensor} [select] The part to read.
     */
    read(name: unknown, options: unknown, select?: (entry: Entry, rows: unknown) => Tensor): Promise<Tensor>;
    close(): void;
    #private;
}
/**
 * `rows` is `[start, stop]` on axis 0, as in `slice`.
 */
export type ReadOptions = TransferOptions & {
    rows?: readonly (number | null)[];
};
export type SafetensorsFile = {
    /**
     * Meta tensors, in the order of their data.
     */
    tensors: Map<string, Tensor>;
    metadata: Record<string, string>;
    /**
     * Fetches only the bytes asked for.
     */
    read: (name: string, options?: ReadOptions) => Promise<Tensor>;
    /**
     * Pending and later reads reject with `DLW_DISPOSED`.
     */
    close: () => void;
};
export type NpyFile = {
    /**
     * A meta tensor.
     */
    tensor: Tensor;
    /**
     * Fetches only the bytes asked for.
     */
    read: (options?: ReadOptions) => Promise<Tensor>;
    /**
     * Pending and later reads reject with `DLW_DISPOSED`.
     */
    close: () => void;
};
import type { FileSource } from './source.js';
import type { TransferOptions } from './task.js';
import type { Tensor } from '../tensor/tensor.js';
import type { Entry } from './entry.js';
import { Head } from './head.js';
import type { Contents } from './safetensors-header.js';
