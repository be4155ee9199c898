/** @param {OpenFile} file */
export function summarize(file: OpenFile): {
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
    metadata: Record<string, string>;
};
/** @param {ReturnType<typeof summarize>} summary */
export function summaryLines({ tensors, dtypes, total, metadata }: ReturnType<typeof summarize>): string[];
export type Total = {
    tensors: number;
    numel: number;
    nbytes: number;
};
import type { OpenFile } from '../files/open.js';
