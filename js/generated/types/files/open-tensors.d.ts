/**
 * Reads the metadata of a file, and tells its format by its content.
 * @param {FileSources} source
 * @param {OpenOptions} [options]
 * @returns {Promise<TensorFile & Partial<Pick<OnnxFile, 'inputs' | 'outputs'>>>}
 */
export function openTensors(source: FileSources, options?: OpenOptions): Promise<TensorFile & Partial<Pick<OnnxFile, "inputs" | "outputs">>>;
/** @import { OnnxFile } from './formats/onnx/index.js' */
/** @import { TensorFile } from './open.js' */
/** @import { FileSources } from './sources/source.js' */
/** @import { OpenOptions } from './sources/transfer.js' */
/** The first that matches counts. Safetensors starts with a length, which can look like a signature. */
export const FORMATS: import("./formats/format.js").Format[];
import type { FileSources } from './sources/source.js';
import type { OpenOptions } from './sources/transfer.js';
import type { TensorFile } from './open.js';
import type { OnnxFile } from './formats/onnx/index.js';
