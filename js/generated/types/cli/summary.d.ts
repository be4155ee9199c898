/** @param {TensorFile} file */
export function summarize(file: TensorFile): {
    tensors: {
        name: string;
        dtype: string;
        shape: readonly number[];
        numel: number;
        nbytes: number;
    }[];
    dtypes: Record<string, Total>;
    total: {
        tensors: number;
        numel: number;
        nbytes: number;
    };
    metadata: Record<string, unknown>;
};
/** @param {ReturnType<typeof summarize>} summary */
export function summaryLines({ tensors, dtypes, total, metadata }: ReturnType<typeof summarize>): string[];
export type Total = {
    tensors: number;
    numel: number;
    nbytes: number;
};
import type { TensorFile } from '../files/index.js';
