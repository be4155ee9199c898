/**
 * By its members, since a Blob may come from another realm or from a DOM for tests.
 * @param {unknown} value
 * @returns {value is File}
 */
export function isBlob(value: unknown): value is File;
/**
 * @param {unknown} source
 * @returns {Promise<Source>}
 */
export function toSource(source: unknown): Promise<Source>;
export type FileSource = Blob | ArrayBufferLike | ArrayBufferView | URL | string;
/**
 * One file, or an array or FileList with the Files of one model.
 */
export type FileSources = FileSource | ArrayLike<Blob>;
export type Source = {
    /**
     * For messages.
     */
    label: string;
    /**
     * A server may not tell.
     */
    size: number | undefined;
    /**
     *   Gives `sink` the bytes in order, and fewer only if the file ends. It awaits `sink`, and a chunk
     *   is valid until then. The bytes count as right only once this resolves: some checks follow the last.
     */
    read: (start: number, end: number, sink: (chunk: Uint8Array) => unknown, transfer: Transfer) => Promise<void>;
    /**
     * Reading late bytes means reading all before them.
     */
    ignoresRanges?: boolean | undefined;
    /**
     * How many unwanted bytes cost as much as one more `read`.
     */
    gapBytes?: number | undefined;
    /**
     * Lends `work` the same source in a form that is cheaper to read many times.
     */
    hold?: (<Result>(work: (source: Source) => Promise<Result>) => Promise<Result>) | undefined;
    /**
     * Sets `size`, if a server can be made to tell.
     */
    findSize?: ((transfer: Transfer) => Promise<void>) | undefined;
    /**
     * For a source whose checksum only a
     * whole read can check. With `fillsGaps`, reads that go through it in order may leave small gaps.
     */
    inSteps?: ((options?: {
        fillsGaps?: boolean;
    }) => Steps) | undefined;
    /**
     * What it is decoded from, if
     * other sources share that. `replace` gives the same source over another way to those bytes.
     */
    inner?: {
        source: Source;
        replace: (source: Source) => Source;
    } | undefined;
    /**
     * Of a file on disk.
     */
    path?: string | undefined;
    /**
     * The file's name, without its folder.
     */
    name?: string | undefined;
    /**
     * A file under the same folder.
     */
    sibling?: ((path: string[]) => Source | Promise<Source>) | undefined;
};
export type Steps = {
    /**
     * Its reads count together towards the checksum.
     */
    source: Source;
    /**
     * Reads what they left out, and checks.
     */
    finish: (transfer: Transfer) => Promise<void>;
};
import type { Transfer } from './transfer.js';
