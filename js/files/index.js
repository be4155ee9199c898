/** `dlpack-wasm/files`: safetensors and .npy, of any size, from a Blob, a buffer, a URL or a path. */
export { encodeNpy, encodeSafetensors } from './encode.js';
export { openNpy, openSafetensors } from './open.js';

/** @typedef {import('./open.js').NpyFile} NpyFile */
/** @typedef {import('./open.js').ReadOptions} ReadOptions */
/** @typedef {import('./open.js').SafetensorsFile} SafetensorsFile */
/** @typedef {import('./source.js').FileSource} FileSource */
