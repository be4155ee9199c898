/** Files, images, bitmaps and canvases, decoded by the browser. */
import { kindOf } from '../../errors.js';
import { createContext, drawPixels, isOpaque } from './canvas.js';
import { BITMAP_OPTIONS, decodeToPlanes } from './planes.js';
import { refuse } from './reading.js';
import { withTrueColors } from './translucent.js';

/** @param {HTMLImageElement} image */
async function load(image) {
  // A lazy image waits until it is scrolled to, which may be never.
  const isLazy = image.loading === 'lazy';
  if (isLazy) image.loading = 'eager';
  await image.decode().catch(() => {}); // createImageBitmap refuses a broken one
  if (isLazy) image.loading = 'lazy';
}

/** @param {ImageBitmapSource} source */
export async function readStill(source) {
  const kind = kindOf(source);
  createContext(); // Node and Deno are told what they lack, whatever the source
  if (kind === 'HTMLImageElement') await load(/** @type {HTMLImageElement} */ (source));
  const isFile = kind === 'Blob' || kind === 'File';
  // SVG is drawn, not decoded, so even its frame holds colour times alpha.
  const planes =
    isFile && !/svg/.test(/** @type {Blob} */ (source).type) && (await decodeToPlanes(source));
  if (planes) return planes;
  const code = isFile ? 'DLW_FORMAT' : 'DLW_INVALID';
  const bitmap = await createImageBitmap(source, BITMAP_OPTIONS).catch(refuse(code, source));
  try {
    const pixels = drawPixels(bitmap, bitmap.width, bitmap.height);
    return /Canvas/.test(kind) || isOpaque(pixels) ? pixels : withTrueColors(source, pixels);
  } finally {
    bitmap.close();
  }
}
