/** `dlpack-wasm/files`: a model's files, of any size, from a Blob, a buffer, a URL or a path. */
export { openGguf } from './formats/gguf/index.js';
export { openNpz } from './formats/npz.js';
export { openOnnx } from './formats/onnx/index.js';
export { openTorch } from './formats/torch/index.js';
export { openNpy, openSafetensors } from './open.js';
export { openTensors } from './open-tensors.js';
export { encodeNpy } from './writing/npy.js';
export { encodeNpz } from './writing/npz.js';
export { encodeSafetensors } from './writing/safetensors.js';
export { createSafetensorsWriter } from './writing/writer.js';

/** @typedef {import('./formats/format.js').FormatName} FormatName */
/** @typedef {import('./formats/gguf/header.js').GgufValue} GgufValue */
/** @typedef {import('./formats/gguf/index.js').GgufFile} GgufFile */
/** @typedef {import('./formats/onnx/index.js').OnnxFile} OnnxFile */
/** @typedef {import('./formats/onnx/index.js').OnnxValue} OnnxValue */
/** @typedef {import('./formats/torch/index.js').TorchFile} TorchFile */
/** @typedef {import('./open.js').NpyFile} NpyFile */
/** @typedef {import('./open.js').ReadOptions} ReadOptions */
/** @typedef {import('./open.js').SafetensorsFile} SafetensorsFile */
/**
 * @template [Metadata=Record<string, unknown>]
 * @typedef {import('./open.js').TensorFile<Metadata>} TensorFile
 */
/** @typedef {import('./sources/source.js').FileSource} FileSource */
/** @typedef {import('./sources/source.js').FileSources} FileSources */
/** @typedef {import('./sources/transfer.js').OpenOptions} OpenOptions */
/** @typedef {import('./writing/writer.js').SafetensorsWriter} SafetensorsWriter */
/** @typedef {import('./writing/writer.js').WriterOptions} WriterOptions */
