/**
 * @param {TensorFile} file
 * @param {string} name
 */
export function preview(file: TensorFile, name: string): Promise<{
    name: string;
    dtype: string;
    shape: readonly number[];
    numel: number;
    nbytes: number;
    rows: {
        index: number[];
        values: Value[];
    }[];
}>;
/** @param {Awaited<ReturnType<typeof preview>>} report */
export function previewLines({ name, dtype, shape, numel, nbytes, rows }: Awaited<ReturnType<typeof preview>>): string[];
import type { TensorFile } from '../files/index.js';
import type { Value } from '../runtime/scalar.js';
