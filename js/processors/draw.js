/** Carries out a plan: writes one image into a `[3, height, width]` view. */
import { preprocess } from '../image/preprocess.js';
import { blend } from '../postprocess/blend.js';
import { toDType } from '../runtime/dtype.js';
import { scope } from '../tensor/scope.js';
import { Tensor } from '../tensor/tensor.js';

/** @import { Pixels } from '../image/pixels.js' */
/** @import { Size } from './config.js' */
/** @import { Encoding } from './encodings.js' */
/** @import { Plan } from './plan.js' */

/** @typedef {(pixels: Pixels, plan: Plan, encoding: Encoding, out: Tensor) => void} Draw */

const BYTES = /** @type {const} */ ({ layout: 'HWC', dtype: 'uint8' });
/** Rows of the source that are floats at one time. */
const BAND_ROWS = 64;

/** @type {Draw} */
export function drawPasses(pixels, { passes }, encoding, out) {
  passes.reduce((image, { turn, ...geometry }, index) => {
    const source = turn ? preprocess(image, BYTES).transpose(0, 1).flip(1) : image;
    if (index < passes.length - 1) return preprocess(source, { ...geometry, ...BYTES });
    const scale = encoding.scale ?? (toDType(out.dtype).isFloat ? 1 : undefined);
    return preprocess(source, { ...geometry, ...encoding, scale, layout: 'CHW', out });
  }, pixels);
}

/** @type {Draw} Fills the padding with the image's reflection. */
export function drawMirrored(pixels, plan, encoding, out) {
  drawPasses(pixels, plan, encoding, out);
  /**
   * @param {Tensor} lines
   * @param {number} filled How many of them, along the first axis.
   */
  const mirror = (lines, filled) => {
    for (; filled < lines.shape[0]; filled *= 2) {
      const margin = lines.slice([filled, 2 * filled]);
      margin.copyFrom(lines.slice([filled - margin.shape[0], filled]).flip(0));
    }
  };
  mirror(out.transpose(0, 2), plan.source.width);
  mirror(out.transpose(0, 1), plan.source.height);
}

/**
 * Normalizes an image and resizes it. Its rows are narrowed band by band, so that a large photo is
 * never floats as a whole.
 * @param {Pixels} pixels
 * @param {Size} source
 * @param {Encoding} encoding
 * @param {Size & {mode: 'bilinear' | 'bicubic', antialias: true}} sampling
 */
function resizeFloats(pixels, { width, height }, encoding, sampling) {
  const narrowed = Tensor.empty([3, height, sampling.width]);
  for (let top = 0; top < height; top += BAND_ROWS) {
    const crop = { width, height: Math.min(BAND_ROWS, height - top), top };
    scope(() => {
      const band = preprocess(pixels, { ...encoding, crop, layout: 'CHW' });
      const target = narrowed.slice(null, [top, top + BAND_ROWS]);
      target.copyFrom(blend(band, { ...sampling, height: crop.height }));
    });
  }
  return blend(narrowed, sampling);
}

/**
 * The part of an image that a box covers, which may stick out on any side.
 * @param {Tensor} image
 * @param {number} left
 * @param {number} top
 * @param {Size} box
 */
function covered(image, left, top, { width, height }) {
  return image.slice(null, [Math.max(top, 0), top + height], [Math.max(left, 0), left + width]);
}

/**
 * @type {Draw} Resamples floats, with no rounding to bytes. That is linear, so it may as well come
 * after normalizing.
 */
export function drawFloats(pixels, plan, encoding, out) {
  const [{ resize, filter: mode, crop }] = plan.passes;
  if (!resize || !encoding.scale || (mode !== 'bilinear' && mode !== 'bicubic')) {
    return drawPasses(pixels, plan, encoding, out);
  }
  const resized = resizeFloats(pixels, plan.source, encoding, { ...resize, mode, antialias: true });
  const { left = 0, top = 0 } = crop ?? {};
  if (crop) {
    const black = { data: new Uint8Array(1), width: 1, height: 1 };
    out.copyFrom(preprocess(black, { ...encoding, layout: 'CHW' }));
  }
  covered(out, -left, -top, resize).copyFrom(covered(resized, left, top, plan.size));
}
