/** `dlpack-wasm/postprocess`: from a model's output to an answer. */
export { interpolate, segment } from './interpolate.js';
export { nms } from './nms.js';
export { minAreaRect, textBoxes } from './rectangles.js';
export { connectedComponents, findContours } from './regions.js';
export { argmax, argmin, logSoftmax, minmax, sigmoid, softmax, threshold, topk } from './scores.js';
export { ctcDecode, sample } from './tokens.js';
export { decodeYolo } from './yolo.js';

/** @typedef {import('./interpolate.js').InterpolateOptions} InterpolateOptions */
/** @typedef {import('./interpolate.js').SegmentOptions} SegmentOptions */
/** @typedef {import('./records.js').Detection} Detection */
/** @typedef {import('./nms.js').NmsOptions} NmsOptions */
/** @typedef {import('./rectangles.js').Rectangle} Rectangle */
/** @typedef {import('./rectangles.js').TextBox} TextBox */
/** @typedef {import('./rectangles.js').TextBoxOptions} TextBoxOptions */
/** @typedef {import('./regions.js').Component} Component */
/** @typedef {import('./tokens.js').CtcOptions} CtcOptions */
/** @typedef {import('./tokens.js').SampleOptions} SampleOptions */
/** @typedef {import('./tokens.js').Transcript} Transcript */
/** @typedef {import('./yolo.js').YoloDetection} YoloDetection */
/** @typedef {import('./yolo.js').YoloMask} YoloMask */
/** @typedef {import('./yolo.js').YoloOptions} YoloOptions */
