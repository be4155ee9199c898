/** @param {TensorFile & {inputs?: Port[], outputs?: Port[]}} file */
export function summarize({ format, tensors: metas, stored, skipped, inputs, outputs, metadata }: TensorFile & {
    inputs?: Port[];
    outputs?: Port[];
}): {
    format: import("../files/formats/format.js").FormatName;
    tensors: {
        name: string;
        dtype: string;
        encoding: string | undefined;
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
    skipped: {
        [k: string]: string;
    };
    inputs: Port[] | undefined;
    outputs: Port[] | undefined;
    metadata: Record<string, unknown>;
};
/** @param {ReturnType<typeof summarize>} summary */
export function summaryLines({ tensors, dtypes, total, skipped, inputs, outputs, metadata }: ReturnType<typeof summarize>): string[];
export type Total = {
    tensors: number;
    numel: number;
    nbytes: number;
};
export type Port = {
    name: string;
    dtype: string | null;
    shape: (number | string | null)[] | null;
};
import type { TensorFile } from '../files/index.js';
