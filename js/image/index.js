/** `dlpack-wasm/image`: from pixels to a model's input, with the bytes that Python gives. */
export { placement, preprocess } from './preprocess.js';
export { TURBO, VIRIDIS } from './colormaps.js';
export { putAlpha } from './put-alpha.js';
export { toPixels } from './to-pixels.js';
export { preprocessFrom } from './decode/preprocess-from.js';
export { readFrames } from './decode/read-frames.js';
export { readPixels } from './decode/read-pixels.js';

/** @typedef {import('./options.js').PreprocessOptions} PreprocessOptions */
/** @typedef {import('./encoding.js').Encoding} Encoding */
/** @typedef {import('./cuts.js').Region} Region */
/** @typedef {import('./cuts.js').Warp} Warp */
/** @typedef {import('./cuts.js').Border} Border */
/** @typedef {import('./stages.js').Resize} Resize */
/** @typedef {import('./stages.js').Crop} Crop */
/** @typedef {import('./stages.js').Pad} Pad */
/** @typedef {import('./preprocess.js').Placement} Placement */
/** @typedef {import('./to-pixels.js').ToPixelsOptions} ToPixelsOptions */
/** @typedef {import('./pixels.js').ImageSize} ImageSize */
/** @typedef {import('./pixels.js').Pixels} Pixels */
/** @typedef {import('./decode/sources.js').Source} Source */
/** @typedef {import('./decode/sources.js').DecodeOptions} DecodeOptions */
/** @typedef {import('./decode/preprocess-from.js').PreprocessFromOptions} PreprocessFromOptions */

/**
 * @param {number[]} mean
 * @param {number[]} std
 * @returns {Readonly<{mean: readonly number[], std: readonly number[]}>}
 */
function statistics(mean, std) {
  return Object.freeze({ mean: Object.freeze(mean), std: Object.freeze(std) });
}

/** The RGB statistics that torchvision's ImageNet models were trained with. */
export const IMAGENET = /* @__PURE__ */ statistics([0.485, 0.456, 0.406], [0.229, 0.224, 0.225]);

/** The RGB statistics of OpenAI's CLIP. */
export const CLIP = /* @__PURE__ */ statistics(
  [0.48145466, 0.4578275, 0.40821073],
  [0.26862954, 0.26130258, 0.27577711],
);
