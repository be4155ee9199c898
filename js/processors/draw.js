/** Carries out a plan: writes one image into a `[3, height, width]` view. */
import { preprocess } from '../image/preprocess.js';
import { interpolate } from '../postprocess/interpolate.js';
import { scope } from '../tensor/scope.js';
import { Tensor } from '../tensor/tensor.js';

/** @import { Pixels } from '../image/pixels.js' */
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
    const isLast = index === passes.length - 1;
    return preprocess(source, {
      ...geometry,
      ...(isLast ? { ...encoding, layout: 'CHW', out } : BYTES),
    });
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
 * @type {Draw} Resamples floats, with no rounding to bytes. That is linear, so it may as well come
 * after normalizing.
 */
export function drawFloats(pixels, plan, encoding, out) {
  const [{ resize, filter, crop }] = plan.passes;
  if (!resize || !encoding.scale || (filter !== 'bilinear' && filter !== 'bicubic')) {
    return drawPasses(pixels, plan, encoding, out);
  }
  const { width, height } = plan.source;
  const options = { ...encoding, layout: /** @type {const} */ ('CHW') };
  const sampling = { ...resize, mode: filter, antialias: true };
  const narrowed = Tensor.empty([3, height, resize.width]);
  for (let top = 0; top < height; top += BAND_ROWS) {
    const rows = Math.min(BAND_ROWS, height - top);
    scope(() => {
      const band = preprocess(pixels, { ...options, crop: { width, height: rows, top } });
      const target = narrowed.slice(null, [top, top + rows]);
      target.copyFrom(interpolate(band, { ...sampling, height: rows }));
    });
  }
  const { left = 0, top = 0 } = crop ?? {};
  if (crop) out.copyFrom(preprocess({ data: new Uint8Array(1), width: 1, height: 1 }, options));
  /** @type {(image: Tensor, x: number, y: number, size: Plan['size']) => Tensor} */
  const overlap = (image, x, y, size) =>
    image.slice(null, [Math.max(y, 0), y + size.height], [Math.max(x, 0), x + size.width]);
  const resized = interpolate(narrowed, sampling);
  overlap(out, -left, -top, resize).copyFrom(overlap(resized, left, top, plan.size));
}
