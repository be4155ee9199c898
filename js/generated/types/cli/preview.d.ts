/**
 * What has no values is shown as bytes.
 * @param {TensorFile} file
 * @param {string} name
 */
export function preview(file: TensorFile, name: string): Promise<{
    name: string;
    dtype: string;
    encoding: string | undefined;
    shape: readonly number[];
    numel: number;
    nbytes: number;
    sharedWith: string | undefined;
    rows: {
        index: number[];
        values?: Value[];
        bytes?: string[];
    }[];
}>;
/** @param {Awaited<ReturnType<typeof preview>>} report */
export function previewLines({ name, dtype, encoding, shape, numel, nbytes, rows }: Awaited<ReturnType<typeof preview>>): string[];
import type { TensorFile } from '../files/index.js';
import type { Value } from '../tensor/scalars.js';
