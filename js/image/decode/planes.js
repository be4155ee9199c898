/** A frame's or a decoded file's own bytes, with no canvas. */
import { allocateBytes } from '../../tensor/to-bytes.js';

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
 * @param {Frame} frame It must stay open until this settles.
 * @param {Allocate} allocate
 * @returns {Promise<Planes | undefined>} Nothing if only the browser can show the frame rightly.
 */
export async function copyPlanes(frame, allocate) {
  const { rotation = 0, flip = false, displayWidth, displayHeight } = frame;
  const { x, y, width, height } = /** @type {DOMRectReadOnly} */ (frame.visibleRect);
  const format = String(frame.format);
  const colorSpace = frame.colorSpace.toJSON();
  const isYuv = /^(I420|NV12)$/.test(format) && colorSpace.matrix !== 'rgb';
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
  const data = allocate(frame.allocationSize({ rect }));
  return frame.copyTo(data, { rect }).then(
    (layout) => ({ data, width, height, format, layout, colorSpace, rotation, flip }),
    () => undefined, // WebKit copies neither RGBX nor BGRX
  );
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

/**
 * Turns four-byte pixels upright. `preprocess` cannot, as its results have no alpha.
 * @param {Planes} planes From `allocateBytes`.
 * @returns {RgbaPixels}
 */
export function toUprightRgba({ data, width, height, format, layout, rotation, flip }) {
  let [start, across, down] = [0, 1, layout[0].stride / 4];
  for (let turned = 0; turned < rotation; turned += 90) {
    start += (height - 1) * down;
    [width, height, across, down] = [height, width, -down, across];
  }
  if (flip) [start, across] = [start + (width - 1) * across, -across];
  const stored = new Int32Array(data.buffer);
  const rgba = new Int32Array(allocateBytes(4 * width * height).buffer);
  const swap = format.startsWith('B') ? 16 : 0;
  const opaque = format.endsWith('X') ? 0xff << 24 : 0;
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0, from = start + y * down; x < width; x++, from += across) {
      const redAndBlue = stored[from] & 0xff00ff;
      rgba[to++] =
        (stored[from] ^ redAndBlue) | (redAndBlue << swap) | (redAndBlue >> swap) | opaque;
    }
  }
  return { data: new Uint8ClampedArray(rgba.buffer), width, height };
}
