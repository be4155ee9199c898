/** Sends each kind of source to its decoder. */
import { kindOf } from '../../errors.js';
import { outsideScope } from '../../runtime/ownership.js';
import { Tensor } from '../../tensor/tensor.js';
import { readWithSharp } from './sharp.js';
import { readStill } from './still.js';
import { readFrame, readVideo } from './video.js';

/** @import { Pixels } from '../pixels.js' */
/** @import { Planes } from './planes.js' */
/** @import { Allocate, Reading, RgbaPixels } from './reading.js' */
/** @import { Sharp } from './sharp.js' */

/**
 * What can be decoded. A path or a buffer needs `sharp`.
 * @typedef {ImageBitmapSource | string | URL | ArrayBufferLike | ArrayBufferView} Source
 */
/** @typedef {{sharp?: Sharp}} DecodeOptions */

/**
 * @param {unknown} source
 * @returns {source is Pixels}
 */
export function isPixels(source) {
  const object = Object(source);
  return 'data' in object && object.pixelFormat !== 'rgba-float16';
}

/**
 * A frame, a video or a canvas is captured before this returns.
 * @param {any} source
 * @param {Reading} reading
 * @returns {Promise<RgbaPixels | Planes>}
 */
export async function decode(source, reading) {
  const kind = kindOf(source);
  if (kind === 'VideoFrame') return readFrame(source, reading.allocate);
  if (kind === 'HTMLVideoElement') return readVideo(source, reading.allocate);
  return reading.sharp === undefined ? readStill(source) : readWithSharp(source, reading);
}

/**
 * Decodes sources, and lends their pixels to `use`. Frames' planes are in linear memory until it
 * returns. If there is nothing to decode, it is called at once. What it makes belongs to no scope.
 * @template Result
 * @param {Source | Pixels | readonly (Source | Pixels)[]} sources
 * @param {{sharp?: unknown}} options
 * @param {(pixels: Pixels | Pixels[]) => Result} use Synchronous. It gets a list for a list.
 * @returns {Promise<Result>}
 */
export async function withPixels(sources, { sharp }, use) {
  /** @type {Tensor[]} */
  const held = [];
  /** @type {Allocate} */
  const allocate = (nbytes) => {
    const planes = outsideScope(() => Tensor.empty([nbytes], 'uint8'));
    held.push(planes);
    return /** @type {Uint8Array} */ (planes.data);
  };
  const isList = Array.isArray(sources);
  let list = isList ? Array.from(sources) : [sources];
  try {
    if (list.some((source) => !isPixels(source))) {
      const reading = { sharp, allocate, needsRgba: false };
      const pending = list.map((item) => (isPixels(item) ? item : decode(item, reading)));
      await Promise.allSettled(pending); // no copy may outlive its memory
      list = await Promise.all(pending);
    }
    return outsideScope(() => use(isList ? list : list[0]));
  } finally {
    for (const planes of held) planes.dispose();
  }
}
