/** @param {TensorFile & {inputs?: OnnxValue[], outputs?: OnnxValue[]}} file */
export function summarize({ format, tensors: metas, stored, skipped, inputs, outputs, metadata }: TensorFile & {
    inputs?: OnnxValue[];
    outputs?: OnnxValue[];
}): {
    format: import("../files/formats/format.js").FormatName;
    tensors: {
        name: string;
        dtype: string;
        encoding: string | undefined;
        shape: readonly number[];
        numel: number;
        nbytes: number;
        sharedWith: string | undefined;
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
    inputs: import("../files/formats/onnx/index.js").OnnxValue[] | undefined;
    outputs: import("../files/formats/onnx/index.js").OnnxValue[] | undefined;
    metadata: Record<string, unknown>;
};
/** @param {ReturnType<typeof summarize>} summary */
export function summaryLines({ tensors, dtypes, total, skipped, inputs, outputs, metadata }: ReturnType<typeof summarize>): string[];
export type Total = {
    tensors: number;
    numel: number;
    nbytes: number;
};
import type { TensorFile } from '../files/index.js';
import type { OnnxValue } from '../files/index.js';
