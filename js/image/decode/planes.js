/** A VideoFrame's own bytes, with no canvas. */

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

/** @type {Allocate} Outside linear memory. */
export const allocateArray = (nbytes) => new Uint8Array(nbytes);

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
 * Turns RGBA or BGRA upright. `preprocess` cannot, as its results have no alpha.
 * @param {Planes} planes
 * @returns {RgbaPixels}
 */
export function toUprightRgba({ data, width, height, format, layout, rotation, flip }) {
  let [start, across, down] = [layout[0].offset, 4, layout[0].stride];
  for (let turned = 0; turned < rotation; turned += 90) {
    [width, height, start, across, down] = [
      height,
      width,
      start + (height - 1) * down,
      -down,
      across,
    ];
  }
  if (flip) [start, across] = [start + (width - 1) * across, -across];
  const red = format.indexOf('R');
  const rgba = new Uint8ClampedArray(4 * width * height);
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0, from = start + y * down; x < width; x++, from += across) {
      rgba[to++] = data[from + red];
      rgba[to++] = data[from + 1];
      rgba[to++] = data[from + 2 - red];
      rgba[to++] = data[from + 3];
    }
  }
  return { data: rgba, width, height };
}
