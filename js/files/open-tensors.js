/** Opening a file of any format. */
import { GGUF } from './formats/gguf/index.js';
import { NPY } from './formats/npy.js';
import { NPZ } from './formats/npz.js';
import { ONNX } from './formats/onnx/index.js';
import { SAFETENSORS } from './formats/safetensors.js';
import { TORCH } from './formats/torch/index.js';
import { openAs } from './open.js';

/** @import { OnnxFile } from './formats/onnx/index.js' */
/** @import { TensorFile } from './open.js' */
/** @import { FileSources } from './sources/source.js' */
/** @import { OpenOptions } from './sources/transfer.js' */

/** The first that matches counts. Safetensors starts with a length, which can look like a signature. */
export const FORMATS = [SAFETENSORS, NPY, GGUF, TORCH, NPZ, ONNX];

/**
 * Reads the metadata of a file, and tells its format by its content.
 * @param {FileSources} source
 * @param {OpenOptions} [options]
 * @returns {Promise<TensorFile & Partial<Pick<OnnxFile, 'inputs' | 'outputs'>>>}
 */
export function openTensors(source, options) {
  return openAs(FORMATS, source, options);
}
