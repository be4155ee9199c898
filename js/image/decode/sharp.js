/** Files decoded by the caller's sharp, as Pillow decodes them. */
import { isBytes, toBytes } from '../../arguments.js';
import { invalid } from '../../errors.js';
import { missedPose } from './orientation.js';
import { refuse } from './reading.js';

/** @import { Reading, RgbaPixels } from './reading.js' */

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
 * @param {unknown} file
 * @param {boolean} needsRgba
 * @returns {Promise<RgbaPixels>} Or RGB, if that will do, or a frame that is still to be turned.
 */
async function decode(sharp, file, needsRgba) {
  // Many phones write JPEGs that draw a warning. With no angle, rotate() follows EXIF.
  const image = sharp(file, { ignoreIcc: true, failOn: 'error' }).rotate();
  const metadata = await image.metadata();
  const pose = missedPose(isBytes(file) ? toBytes(file, 'the source') : undefined, metadata);
  const isCmyk = metadata.space === 'cmyk';
  if (isCmyk) image.pipelineColourspace('cmyk').toColourspace('cmyk').removeAlpha();
  else if (needsRgba || pose) image.ensureAlpha();
  const { data: bytes, info } = await image.raw().toBuffer({ resolveWithObject: true });
  const data = new Uint8ClampedArray(bytes.buffer, bytes.byteOffset, bytes.length);
  if (isCmyk) cmykToRgba(data);
  return { data, width: info.width, height: info.height, ...(pose && { format: 'RGBA', ...pose }) };
}

/**
 * @param {any} source
 * @returns {Promise<unknown> | Uint8Array} Its bytes.
 */
function load(source) {
  if (isBytes(source)) return toBytes(source, 'the source');
  if (typeof source?.arrayBuffer === 'function') return source.arrayBuffer();
  if (typeof source !== 'string' && source?.protocol !== 'file:') {
    throw invalid('a source for sharp', 'a path, a buffer or a Blob', source);
  }
  return import('#read-file').then(({ readFile }) => readFile(source));
}

/**
 * @param {unknown} source
 * @param {Reading} reading
 */
export async function readWithSharp(source, { sharp, needsRgba }) {
  if (typeof sharp !== 'function') throw invalid('sharp', "sharp's default export", sharp);
  const file = await Promise.resolve(load(source)).catch(refuse('DLW_IO', source));
  return decode(/** @type {Sharp} */ (sharp), file, needsRgba).catch(refuse('DLW_FORMAT', source));
}
