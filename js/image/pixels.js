/** The forms that an image may come in. */
import { toBytes } from '../arguments.js';
import { failure, invalid, kindOf, quote } from '../errors.js';
import { dataViews } from '../runtime/bytes.js';
import { Tensor, viewOf } from '../tensor/tensor.js';
import { toSides } from './options.js';

/** @import { ImageSource } from './calls.js' */

/** @typedef {{width: number, height: number, channels?: number}} ImageSize */
/**
 * An `ImageData` or its like, sharp's raw output, or a `uint8` Tensor `[height, width, channels]`.
 * There are 1, 3 or 4 channels of 8 bits.
 * @typedef {({data: Uint8Array | Uint8ClampedArray} & (ImageSize | {info: ImageSize})) | Tensor} Pixels
 */

const CHANNEL_COUNTS = [1, 3, 4];

/** @param {Tensor} tensor */
function fromTensor(tensor) {
  const [height, width, channels] = tensor.shape;
  if (tensor.dtype !== 'uint8' || tensor.ndim !== 3 || !CHANNEL_COUNTS.includes(channels)) {
    throw failure(
      'DLW_INVALID',
      `an image must be uint8[height, width, 1, 3 or 4], not ${tensor.dtype}${quote(tensor.shape)}`,
    );
  }
  return { width, height, channels, view: viewOf(tensor, 'the image') };
}

/**
 * @param {number} length
 * @param {number} width
 * @param {number} height
 * @param {unknown} stated
 */
function countChannels(length, width, height, stated) {
  const found = length / (width * height);
  if (stated !== undefined && !CHANNEL_COUNTS.includes(/** @type {number} */ (stated))) {
    throw invalid('channels', '1, 3 or 4', stated);
  }
  const possible = stated === undefined ? CHANNEL_COUNTS : [Number(stated)];
  if (possible.includes(found) || width < 1 || height < 1) return found; // C refuses the size
  const lengths = possible.map((channels) => `${channels * width * height} bytes for ${channels}`);
  const hint = possible.includes(found / 2) ? '. Is it 16-bit? Convert it to 8 bits' : '';
  throw failure(
    'DLW_INVALID',
    `the data's length is ${length}, but a ${width}x${height} image takes ${lengths.join(', ')} channels${hint}`,
  );
}

/**
 * @param {unknown} pixels
 * @returns {ImageSource}
 */
export function toSource(pixels) {
  if (pixels instanceof Tensor) return fromTensor(pixels);
  const { data, info = pixels } = Object(pixels);
  if (data === undefined) {
    throw invalid(
      'an image',
      '{data, width, height} or a Tensor (readPixels() decodes others)',
      pixels,
    );
  }
  if (!kindOf(data).startsWith('Uint8')) {
    const bits = 8 * data?.BYTES_PER_ELEMENT;
    throw failure(
      'DLW_INVALID',
      `an image's data must be 8-bit, in a Uint8Array or Uint8ClampedArray, not ${quote(data)}${bits > 8 ? ` (${bits}-bit)` : ''}`,
    );
  }
  const [width, height] = toSides(Object(info), 'image');
  const channels = countChannels(data.length, width, height, info.channels);
  return { width, height, channels, bytes: toBytes(data, 'data'), view: dataViews.get(data) };
}
