/** Decoding, by the browser. */
import { failure, kindOf, quote } from '../errors.js';

/**
 * @param {ImageBitmapSource} source
 * @returns {Promise<ImageBitmap>}
 */
async function decode(source) {
  const kind = kindOf(source);
  try {
    if (kind === 'HTMLImageElement') await /** @type {HTMLImageElement} */ (source).decode();
    // Pillow applies no colour profile, so models have not seen one applied.
    return await createImageBitmap(source, {
      imageOrientation: 'from-image',
      colorSpaceConversion: 'none',
    });
  } catch (cause) {
    const code = kind === 'Blob' || kind === 'File' ? 'DLW_FORMAT' : 'DLW_INVALID';
    throw failure(code, `cannot read an image from ${quote(source)} (${cause})`, { cause });
  }
}

/**
 * Decodes an image at its own size, with its EXIF orientation applied. For browsers and workers.
 * @param {ImageBitmapSource} source A Blob, image, canvas, video, ImageBitmap or VideoFrame.
 * @returns {Promise<{data: Uint8ClampedArray<ArrayBuffer>, width: number, height: number}>} RGBA.
 */
export async function readPixels(source) {
  if (typeof createImageBitmap !== 'function') {
    throw failure(
      'DLW_UNSUPPORTED',
      "readPixels() needs a browser: in Node, pass sharp's raw output to preprocess()",
    );
  }
  const bitmap = await decode(source);
  const { width, height } = bitmap;
  try {
    const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
      new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })
    );
    context.drawImage(bitmap, 0, 0);
    const { data } = context.getImageData(0, 0, width, height);
    // A canvas past the browser's limits is lost, and reads as zeros.
    if (context.isContextLost?.()) throw new RangeError('it is too large for a canvas');
    return { data, width, height };
  } catch (cause) {
    throw failure('DLW_IO', `cannot read the pixels of a ${width}x${height} image (${cause})`, {
      cause,
    });
  } finally {
    bitmap.close();
  }
}
