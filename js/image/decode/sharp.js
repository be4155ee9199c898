/** Files decoded by the caller's sharp, as Pillow decodes them. */
import { isBytes, toBytes } from '../../arguments.js';
import { failure, invalid, quote } from '../../errors.js';

/** @import { RgbaPixels } from './canvas.js' */

/** @typedef {(input: any, options: any) => any} Sharp The default export of the package `sharp`. */

/**
 * Pillow's conversion, in place. sharp's own goes through a printer's profile.
 * @param {Uint8ClampedArray} data
 */
function cmykToRgba(data) {
  for (let i = 0; i < data.length; i += 4) {
    const light = (255 - data[i + 3]) / 255;
    for (let ink = i; ink < i + 3; ink++) data[ink] = (255 - data[ink]) * light;
    data[i + 3] = 255;
  }
}

/**
 * @param {Sharp} sharp
 * @param {string | Uint8Array | ArrayBuffer} input
 * @returns {Promise<RgbaPixels>}
 */
async function decode(sharp, input) {
  // Many phones write JPEGs that draw a warning. With no angle, rotate() follows EXIF.
  const image = sharp(input, { ignoreIcc: true, failOn: 'error' }).rotate();
  const isCmyk = (await image.metadata()).space === 'cmyk';
  if (isCmyk) image.pipelineColourspace('cmyk').toColourspace('cmyk').removeAlpha();
  else image.ensureAlpha();
  const { data: bytes, info } = await image.raw().toBuffer({ resolveWithObject: true });
  const data = new Uint8ClampedArray(bytes.buffer, bytes.byteOffset, bytes.length);
  if (isCmyk) cmykToRgba(data);
  return { data, width: info.width, height: info.height };
}

/**
 * @param {any} source
 * @param {unknown} sharp
 */
export async function readWithSharp(source, sharp) {
  if (typeof sharp !== 'function') throw invalid('sharp', "sharp's default export", sharp);
  const isBlob = typeof source?.arrayBuffer === 'function';
  if (!isBlob && !isBytes(source) && typeof source !== 'string') {
    throw invalid('a source for sharp', 'a path, a buffer or a Blob', source);
  }
  let input = isBytes(source) ? toBytes(source, 'the source') : source;
  try {
    if (isBlob) input = await source.arrayBuffer();
    return await decode(/** @type {Sharp} */ (sharp), input);
  } catch (cause) {
    const isUnread = (isBlob && input === source) || /file is missing/.test(String(cause));
    const message = `cannot read an image from ${quote(source)} (${cause})`;
    throw failure(isUnread ? 'DLW_IO' : 'DLW_FORMAT', message, { cause });
  }
}
