/** A frame's or a decoded file's own bytes, with no canvas. */
import { scope } from '../../tensor/scope.js';
import { allocateBytes } from '../../tensor/to-bytes.js';
import { describeImage, preprocess } from '../preprocess.js';

/** @import { Allocate, RgbaPixels } from './reading.js' */

/** @typedef {VideoFrame & {rotation?: number, flip?: boolean}} Frame Not every engine has those two. */
/**
 * @typedef {object} Planes A form of `Pixels`.
 * @property {Uint8Array} data
 * @property {number} width
 * @property {number} height
 * @property {string} format
 * @property {PlaneLayout[]} layout
 * @property {VideoColorSpaceInit} colorSpace
 * @property {number} rotation
 * @property {boolean} flip
 */

/** @type {ImageBitmapOptions} Pillow applies no colour profile, so models have not seen one applied. */
export const BITMAP_OPTIONS = { imageOrientation: 'from-image', colorSpaceConversion: 'none' };

/**
 * A canvas would take such a frame too, but with colours that are several levels off.
 * @param {Uint16Array} samples
 * @param {number} bits
 * @param {Planes} planes Its layout is that of the samples, and its data is to fill.
 * @returns {Planes}
 */
function toEightBits(samples, bits, planes) {
  const { data, colorSpace } = planes;
  const levels = new Uint8ClampedArray(data.buffer, data.byteOffset, data.length);
  const scale = colorSpace.fullRange ? 255 / (2 ** bits - 1) : 2 ** (8 - bits);
  for (let i = 0; i < levels.length; i++) levels[i] = samples[i] * scale;
  const layout = planes.layout.map(({ offset, stride }) => ({
    offset: offset / 2,
    stride: stride / 2,
  }));
  return { ...planes, format: 'I420', layout };
}

/**
 * @param {Frame} frame It must stay open until this settles.
 * @param {Allocate} allocate
 * @returns {Promise<Planes | undefined>} Nothing if only the browser can show the frame rightly.
 */
export async function copyPlanes(frame, allocate) {
  const { rotation = 0, flip = false, displayWidth, displayHeight } = frame;
  const { x, y, width, height } = /** @type {DOMRectReadOnly} */ (frame.visibleRect);
  const format = String(frame.format);
  const colorSpace = frame.colorSpace.toJSON();
  const isYuv = /^(I420(P1[02])?|NV12)$/.test(format) && colorSpace.matrix !== 'rgb';
  const hasSquarePixels =
    String(rotation % 180 ? [height, width] : [width, height]) ===
    String([displayWidth, displayHeight]);
  const isHdr = /pq|hlg/.test(String(colorSpace.transfer));
  if (!(isYuv || /^(RGB|BGR)[AX]$/.test(format)) || !hasSquarePixels || isHdr) return undefined;
  // Firefox leaves out the last chroma of an odd side, so ask for whole pairs where they exist.
  const rect = {
    x,
    y,
    width: Math.min(width + (width % 2), frame.codedWidth - x),
    height: Math.min(height + (height % 2), frame.codedHeight - y),
  };
  const nbytes = frame.allocationSize({ rect });
  const bits = Number(format.split('P')[1] ?? 8);
  const data = allocate(bits > 8 ? nbytes / 2 : nbytes);
  const stored = bits > 8 ? allocateBytes(nbytes) : data;
  // WebKit copies neither RGBX nor BGRX.
  const layout = await frame.copyTo(stored, { rect }).catch(() => undefined);
  if (!layout) return undefined;
  const planes = { data, width, height, format, layout, colorSpace, rotation, flip };
  return bits > 8 ? toEightBits(new Uint16Array(stored.buffer), bits, planes) : planes;
}

/**
 * Chromium and Firefox put a decoder's own bytes in the frame of a bitmap.
 * @param {ImageBitmapSource} source
 * @returns {Promise<Planes | undefined>} Nothing if that fails, and a canvas is to say why.
 */
export async function decodeToPlanes(source) {
  // WebKit, whose frame has been through a canvas, is the engine with no ImageDecoder.
  if (!('ImageDecoder' in globalThis)) return undefined;
  let bitmap, frame;
  try {
    bitmap = await createImageBitmap(source, { ...BITMAP_OPTIONS, premultiplyAlpha: 'none' });
    frame = new VideoFrame(bitmap, { timestamp: 0 });
    return await copyPlanes(frame, allocateBytes);
  } catch {
    return undefined;
  } finally {
    frame?.close();
    bitmap?.close();
  }
}

/** As many as C reads of a turned image at one time. A whole photo would grow linear memory for good. */
const BAND_ROWS = 256;

/**
 * Upright, and by the matrix that `preprocessFrom` applies.
 * @param {Planes} planes
 * @returns {RgbaPixels}
 */
export function toRgba(planes) {
  const { width, height } = describeImage(planes);
  const bytes = allocateBytes(4 * width * height);
  for (let top = 0; top < height; top += BAND_ROWS) {
    const crop = { width, height: Math.min(BAND_ROWS, height - top), top };
    scope(() => {
      const band = preprocess(planes, { color: 'RGBA', crop, layout: 'HWC', dtype: 'uint8' });
      band.toTypedArray({ out: bytes.subarray(4 * width * top, 4 * width * (top + crop.height)) });
    });
  }
  return { data: new Uint8ClampedArray(bytes.buffer), width, height };
}
