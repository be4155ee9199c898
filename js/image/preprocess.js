/** From pixels to a model's input, and back. */
import { toOptions } from '../arguments.js';
import { failure, quote } from '../errors.js';
import { copyOut } from '../runtime/bytes.js';
import { place, preprocessInto, restore } from './calls.js';
import { build, consume, create, EMPTY, requireData, shapeOf } from '../runtime/view.js';
import { viewOf, wrap } from '../tensor/tensor.js';
import { ENCODING_KEYS, readOptions, toLayout, toSides } from './options.js';
import { toSource } from './pixels.js';

/** @import { ImageSource } from './calls.js' */
/** @import { Tensor } from '../tensor/tensor.js' */
/** @import { Encoding, PreprocessOptions } from './options.js' */
/** @import { Pixels } from './pixels.js' */

/**
 * One image of a tensor, as `[height, width, channels]`.
 * @param {Tensor} tensor With or without N.
 * @param {string} layout
 * @param {number} index
 */
function imageOf(tensor, layout, index) {
  const image = tensor.ndim === 4 ? tensor.select(0, index) : tensor;
  return viewOf(layout.endsWith('C') ? image : image.permute(1, 2, 0), 'the image');
}

/**
 * @param {ImageSource[]} sources
 * @param {ReturnType<typeof readOptions>} settings
 */
function resultShape(sources, { fields, channels, layout }) {
  const sizes = sources.map(({ width, height }) => place(width, height, fields));
  const { width, height } = sizes[0];
  const odd = sizes.findIndex((size) => size.width !== width || size.height !== height);
  if (odd >= 0) {
    throw failure(
      'DLW_INVALID',
      `image 0 becomes ${width}x${height}, but image ${odd} ${sizes[odd].width}x${sizes[odd].height}: resize, crop or pad a batch to one size`,
    );
  }
  /** @type {Record<string, number>} */
  const axes = { N: sources.length, C: channels, H: height, W: width };
  return Array.from(layout, (axis) => axes[axis]);
}

/**
 * @param {Tensor} out
 * @param {number[]} shape
 * @param {ImageSource[]} sources
 */
function checkOut(out, shape, sources) {
  const view = viewOf(out, 'out');
  requireData(view, true);
  const lacksN = shape.length === 4 && out.ndim === 3 && sources.length === 1;
  if (String(out.shape) !== String(lacksN ? shape.slice(1) : shape)) {
    throw failure(
      'DLW_INVALID',
      `out has shape ${quote(out.shape)}, but the result ${quote(shape)}`,
    );
  }
  if (sources.some((source) => source.view?.storage?.root === view.storage?.root)) {
    throw failure('DLW_INVALID', 'out must not share its storage with an input');
  }
}

/**
 * Makes a model's input in one pass: colour, resize, crop, pad, normalize, layout. Resizing gives
 * the same bytes as Pillow.
 * @param {Pixels | readonly Pixels[]} pixels One image, or a batch.
 * @param {PreprocessOptions} [options]
 * @returns {Tensor}
 */
export function preprocess(pixels, options) {
  const settings = readOptions(options);
  const { layout, out } = settings;
  const isBatch = Array.isArray(pixels);
  if (isBatch && pixels.length === 0) throw failure('DLW_INVALID', 'the batch has no images');
  if (isBatch && !layout.startsWith('N')) {
    throw failure('DLW_INVALID', `a batch needs the layout N${layout}, not ${layout}`);
  }
  const sources = Array.from(isBatch ? pixels : [pixels], toSource);
  for (const { view, bytes } of sources) if (view && !bytes) requireData(view, false);
  const shape = resultShape(sources, settings);
  /** @param {Tensor} result */
  const fill = (result) =>
    sources.forEach((source, i) =>
      preprocessInto(source, settings.fields, imageOf(result, layout, i)),
    );
  if (!out) return wrap(build(create(EMPTY, shape, settings.dtype), (view) => fill(wrap(view))));
  checkOut(out, shape, sources);
  fill(out);
  return out;
}

/**
 * Where `preprocess` puts an image of this size: output = source * scale + offset.
 * @param {{width: number, height: number}} size
 * @param {PreprocessOptions} [options]
 * @returns {{width: number, height: number, scaleX: number, scaleY: number, offsetX: number, offsetY: number}}
 */
export function placement(size, options) {
  const [width, height] = toSides(Object(size), 'size');
  return place(width, height, readOptions(options).fields);
}

/**
 * The inverse of `preprocess` for one image, rounded and clamped, as opaque RGBA.
 * @param {Tensor} tensor
 * @param {Encoding} [options]
 * @returns {{data: Uint8ClampedArray<ArrayBuffer>, width: number, height: number}}
 */
export function toPixels(tensor, options) {
  viewOf(tensor, 'the first argument');
  const given = toOptions(options, ENCODING_KEYS);
  const layout = toLayout(given.layout);
  const channels = tensor.shape.at(layout.endsWith('C') ? -1 : -3);
  const settings = readOptions({
    ...given,
    color: given.color === undefined && channels === 1 ? 'L' : given.color,
  });
  const isOneImage =
    tensor.ndim === 3 || (tensor.ndim === 4 && layout.length === 4 && tensor.shape[0] === 1);
  if (!isOneImage || channels !== settings.channels) {
    throw failure(
      'DLW_INVALID',
      `shape ${quote(tensor.shape)} is not one image of ${settings.channels} channels in the layout ${layout}`,
    );
  }
  return consume(restore(imageOf(tensor, layout, 0), settings.fields), (rgba) => ({
    data: new Uint8ClampedArray(copyOut(rgba)),
    width: shapeOf(rgba)[1],
    height: shapeOf(rgba)[0],
  }));
}
