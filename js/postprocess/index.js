/** `dlpack-wasm/postprocess`: from a model's output to an answer. */
export { interpolate, segment } from './interpolate.js';
export { nms } from './nms.js';
export { argmax, minmax, sigmoid, softmax, threshold, topk } from './scores.js';

/** @typedef {import('./interpolate.js').InterpolateOptions} InterpolateOptions */
/** @typedef {import('./interpolate.js').SegmentOptions} SegmentOptions */
/** @typedef {import('./nms.js').Detection} Detection */
/** @typedef {import('./nms.js').NmsOptions} NmsOptions */
