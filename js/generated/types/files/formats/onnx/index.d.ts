/**
 * Reads the names and shapes of an ONNX model's weights, inputs and outputs.
 * @param {FileSources} source
 * @param {OpenOptions} [options]
 * @returns {Promise<OnnxFile>}
 */
export function openOnnx(source: FileSources, options?: OpenOptions): Promise<OnnxFile>;
/** @type {Format} */
export const ONNX: Format;
/**
 * An input or an output.
 */
export type OnnxValue = {
    name: string;
    /**
     * Also `'string'`, and `null` for what is no tensor, such as a sequence.
     */
    dtype: string | null;
    /**
     * A dimension is a size, a symbol's name, or unknown.
     */
    shape: (number | string | null)[] | null;
};
export type OnnxFile = TensorFile<Record<string, string>> & {
    inputs: OnnxValue[];
    outputs: OnnxValue[];
};
import type { FileSources } from '../../sources/source.js';
import type { OpenOptions } from '../../sources/transfer.js';
import type { Format } from '../format.js';
import type { TensorFile } from '../../open.js';
