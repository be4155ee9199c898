/** Sends each kind of source to its decoder. */
import { kindOf } from '../../errors.js';
import { switchScope } from '../../runtime/view.js';
import { Tensor } from '../../tensor/tensor.js';
import { readWithSharp } from './sharp.js';
import { readStill } from './still.js';
import { readFrame, readVideo } from './video.js';

/** @import { Pixels } from '../pixels.js' */
/** @import { RgbaPixels } from './canvas.js' */
/** @import { Allocate, Planes } from './planes.js' */
/** @import { Sharp } from './sharp.js' */

/**
 * What can be decoded. A path or a buffer needs `sharp`.
 * @typedef {ImageBitmapSource | string | ArrayBufferLike | ArrayBufferView} Source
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
 * @param {unknown} sharp
 * @param {Allocate} allocate For a frame's planes.
 * @returns {Promise<RgbaPixels | Planes>}
 */
export async function decode(source, sharp, allocate) {
  const kind = kindOf(source);
  if (kind === 'VideoFrame') return readFrame(source, allocate);
  if (kind === 'HTMLVideoElement') return readVideo(source, allocate);
  return sharp === undefined ? readStill(source) : readWithSharp(source, sharp);
}

/**
 * @template Result
 * @param {() => Result} fn
 */
function outsideScope(fn) {
  const open = switchScope(undefined);
  try {
    return fn();
  } finally {
    switchScope(open);
  }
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
      const pending = list.map((item) => (isPixels(item) ? item : decode(item, sharp, allocate)));
      await Promise.allSettled(pending); // no copy may outlive its memory
      list = await Promise.all(pending);
    }
    return outsideScope(() => use(isList ? list : list[0]));
  } finally {
    for (const planes of held) planes.dispose();
  }
}
