/** Reads whatever a browser can draw. */
import { failure } from '../../errors.js';

/** @import { RgbaPixels } from './reading.js' */

const KNOWN_PIXEL = [64, 128, 192, 255];
/** Some privacy modes move a few values by a level or two, which does a model no harm. */
const NOISE_LEVELS = 4;

export function createContext() {
  const context =
    globalThis.OffscreenCanvas &&
    new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  if (context) return context;
  throw failure('DLW_UNSUPPORTED', "decoding needs a browser's canvas, or the option {sharp}");
}

/**
 * A canvas past the browser's limits reads as zeros, and one that resists fingerprinting as noise.
 * Neither throws.
 * @param {OffscreenCanvasRenderingContext2D} context
 */
function isTruthful(context) {
  context.fillStyle = `rgba(${KNOWN_PIXEL})`;
  context.fillRect(0, 0, 1, 1);
  const { data } = context.getImageData(0, 0, 1, 1);
  context.clearRect(0, 0, 1, 1);
  return KNOWN_PIXEL.every((value, i) => Math.abs(data[i] - value) <= NOISE_LEVELS);
}

/**
 * @param {CanvasImageSource} source
 * @param {number} width
 * @param {number} height
 * @returns {RgbaPixels}
 */
export function drawPixels(source, width, height) {
  const context = createContext();
  try {
    Object.assign(context.canvas, { width, height });
    if (!isTruthful(context)) throw new Error('too large for a canvas, or a privacy setting');
    context.drawImage(source, 0, 0, width, height);
    return { data: context.getImageData(0, 0, width, height).data, width, height };
  } catch (cause) {
    throw failure('DLW_IO', `cannot read the pixels of a ${width}x${height} image (${cause})`, {
      cause,
    });
  } finally {
    context.canvas.width = 0; // frees its memory without waiting for a collection
  }
}

/** @param {RgbaPixels} pixels */
export function isOpaque({ data }) {
  const words = new Int32Array(data.buffer);
  let common = -1;
  for (let i = 0; i < words.length; i++) common &= words[i];
  return common >>> 24 === 255;
}
