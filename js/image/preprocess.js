/** From pixels to a model's input. */
import { failure, quote } from '../errors.js';
import { createEmpty } from '../runtime/create.js';
import { requireData } from '../runtime/measures.js';
import { build } from '../runtime/ownership.js';
import { viewOf, wrap } from '../tensor/tensor.js';
import { checkSource, fixedSize, place, preprocessInto, sharesMemory } from './calls.js';
import { readOptions } from './options.js';
import { readUpright, toSource } from './pixels.js';
import { wholeImage } from './stages.js';

/** @import { Tensor } from '../tensor/tensor.js' */
/** @import { ImageSource, Request } from './calls.js' */
/** @import { PreprocessOptions, Settings } from './options.js' */
/** @import { ImageSize, Pixels } from './pixels.js' */

/** @typedef {{source: ImageSource, request: Request}} Job What makes one image of the result. */
/**
 * Where an image lies in a result of `width` and `height`: output = source * scale + offset.
 * @typedef {{width: number, height: number, scaleX: number, scaleY: number, offsetX: number, offsetY: number}} Placement
 */

/**
 * One image of a tensor, as `[height, width, channels]`.
 * @param {Tensor} tensor With or without N.
 * @param {string} layout
 * @param {number} index
 */
export function imageOf(tensor, layout, index) {
  const image = tensor.ndim === 4 ? tensor.select(0, index) : tensor;
  return viewOf(layout.endsWith('C') ? image : image.permute(1, 2, 0), 'the image');
}

/**
 * @param {unknown} pixels
 * @param {Settings} settings
 * @returns {Job[]}
 */
function listJobs(pixels, { cuts, options, layout }) {
  const isBatch = Array.isArray(pixels);
  if ((isBatch || Array.isArray(cuts)) && !layout.startsWith('N')) {
    throw failure('DLW_INVALID', `a batch needs the layout N${layout}, not ${layout}`);
  }
  const sources = Array.from(isBatch ? pixels : [pixels], toSource);
  if (sources.length === 0) throw failure('DLW_INVALID', 'the batch has no images');
  sources.forEach(checkSource); // so that no image is refused once another is written
  if (!Array.isArray(cuts)) {
    return sources.map((source) => ({ source, request: { cut: cuts, options } }));
  }
  if (sources.length > 1) {
    throw failure(
      'DLW_INVALID',
      `a list of regions or warps takes one image, not ${sources.length}`,
    );
  }
  return cuts.map((cut) => ({ source: sources[0], request: { cut, options } }));
}

/**
 * @param {Job[]} jobs
 * @param {Settings} settings
 */
function resultShape(jobs, { options, channels, layout }) {
  const sizes = jobs.map(({ source, request }) => place(source, request));
  const { width, height } = sizes[0] ?? fixedSize({ cut: wholeImage(), options });
  const odd = sizes.findIndex((size) => size.width !== width || size.height !== height);
  if (odd >= 0) {
    throw failure(
      'DLW_INVALID',
      `image 0 becomes ${width}x${height}, but image ${odd} ${sizes[odd].width}x${sizes[odd].height}: resize, crop or pad a batch to one size`,
    );
  }
  /** @type {Record<string, number>} */
  const axes = { N: jobs.length, C: channels, H: height, W: width };
  return Array.from(layout, (axis) => axes[axis]);
}

/**
 * @param {Tensor} out
 * @param {number[]} shape
 * @param {Job[]} jobs
 */
function checkOut(out, shape, jobs) {
  const view = viewOf(out, 'out');
  requireData(view, true);
  const lacksN = shape.length === 4 && out.ndim === 3 && jobs.length === 1;
  if (String(out.shape) !== String(lacksN ? shape.slice(1) : shape)) {
    throw failure(
      'DLW_INVALID',
      `out has shape ${quote(out.shape)}, but the result ${quote(shape)}`,
    );
  }
  if (jobs.some(({ source }) => sharesMemory(source, view))) {
    throw failure('DLW_INVALID', 'out must not share its storage with an input');
  }
}

/**
 * `preprocess`, with options that have been read already.
 * @param {Pixels | readonly Pixels[]} pixels
 * @param {Settings} settings
 * @returns {Tensor}
 */
export function preprocessWith(pixels, settings) {
  const { layout, out } = settings;
  const jobs = listJobs(pixels, settings);
  const shape = resultShape(jobs, settings);
  /** @param {Tensor} result */
  const fill = (result) =>
    jobs.forEach((job, i) => preprocessInto(job.source, job.request, imageOf(result, layout, i)));
  if (!out) return wrap(build(createEmpty(shape, settings.dtype), (view) => fill(wrap(view))));
  checkOut(out, shape, jobs);
  fill(out);
  return out;
}

/**
 * Makes a model's input in one pass: colour, region or warp, resize, crop, pad, normalize, layout.
 * Resizing gives the same bytes as Pillow, torchvision or OpenCV.
 * @param {Pixels | readonly Pixels[]} pixels One image, or a batch.
 * @param {PreprocessOptions} [options]
 * @returns {Tensor}
 */
export function preprocess(pixels, options) {
  return preprocessWith(pixels, readOptions(options));
}

/**
 * Where `preprocess` puts an image of this size. Source pixels are those of the upright image.
 * @param {ImageSize} size
 * @param {PreprocessOptions} [options] Those of `preprocessFrom` serve too.
 * @returns {Placement}
 */
export function placement(size, options) {
  const upright = readUpright(Object(size), 'size');
  const { cuts, warps, options: steps } = readOptions(options, ['sharp']);
  if (warps) throw failure('DLW_UNSUPPORTED', 'a warp has no placement: apply its matrix instead');
  if (Array.isArray(cuts)) throw failure('DLW_INVALID', 'placement takes one region, not a list');
  return place(upright, { cut: cuts, options: steps });
}
