/** The forms that an image may come in. */
import { toBytes, toEnum, toFlag, toInteger, toList } from '../arguments.js';
import { failure, invalid, kindOf, quote } from '../errors.js';
import { dlw_pixel_format, dlw_yuv_matrix } from '../generated/image/preprocess.js';
import { dataViews } from '../runtime/live-arrays.js';
import { Tensor, viewOf } from '../tensor/tensor.js';
import { toOptionalSize, toSides } from './numbers.js';

/** @import { dlw_lent_image } from '../generated/image/preprocess.js' */
/** @import { View } from '../runtime/view.js' */

/**
 * @typedef {object} ImageSize
 * @property {number} width As it is stored, before `rotation`.
 * @property {number} height
 * @property {string | null} [format] `'RGBA'`, `'RGBX'`, `'BGRA'`, `'BGRX'`, `'I420'` or `'NV12'`.
 * @property {number} [rotation] With `format`: clockwise degrees.
 * @property {boolean} [flip] With `format`: a horizontal mirror, after `rotation`.
 */
/**
 * @typedef {object} ImageStorage
 * @property {number} [channels] Grey, grey and alpha, RGB, or RGBA.
 * @property {number} [stride] Bytes from row to row.
 * @property {number} [bytesPerRow] Another name for `stride`.
 * @property {readonly {offset: number, stride: number}[]} [layout] With `format`: where each plane is.
 * @property {{matrix?: string | null, fullRange?: boolean | null} | string | null} [colorSpace] For YUV.
 */
/** @typedef {ImageSize & ImageStorage} ImageInfo */
/**
 * An `ImageData` or its like, a video frame's planes, sharp's raw output, or a `uint8` Tensor
 * `[height, width, channels]`.
 * @typedef {({data: Uint8Array | Uint8ClampedArray} & (ImageInfo | {info: ImageInfo})) | Tensor} Pixels
 */

const CHANNEL_COUNTS = [1, 2, 3, 4];
const MAX_PLANES = 3;

/**
 * @param {unknown} format
 * @returns {number | undefined} Only for a name of WebCodecs'.
 */
function toFormat(format) {
  if (typeof format !== 'string') return undefined;
  if (/^((RGB|BGR)[AX]|I420|NV12)$/.test(format)) {
    return dlw_pixel_format[/** @type {'rgba'} */ (format.toLowerCase())];
  }
  if (!/^I4(20|22|44)A?(P1[02])?$/.test(format)) return undefined;
  throw failure(
    'DLW_UNSUPPORTED',
    `the format ${format} cannot be read: use RGBA, RGBX, BGRA, BGRX, I420 or NV12`,
  );
}

/**
 * What `placement` needs of an image, and `preprocess` first.
 * @param {Record<string, unknown>} info
 * @param {string} name
 */
export function readSize(info, name) {
  const sides = toSides(info, name);
  const format = toFormat(info.format);
  if (format === undefined) return { ...sides, format };
  const { rotation = 0, flip } = info;
  return {
    ...sides,
    format,
    rotation: toInteger(rotation, 'rotation'),
    flip: toFlag(flip, 'flip'),
  };
}

/**
 * The channels that are stated, if they can be read. `hasAlpha` and `depth` are sharp's.
 * @param {Record<string, unknown>} info
 * @param {number | undefined} format
 */
function statedChannels({ channels, hasAlpha, depth }, format) {
  if (/^(char|u?short|u?int|float|double|(dp)?complex)$/.test(String(depth))) {
    throw invalid("an image's depth", "'uchar' (unsigned 8-bit, not 16-bit or signed)", depth);
  }
  if (channels === undefined) return undefined;
  const count = CHANNEL_COUNTS.find((item) => item === channels);
  if (!count) throw invalid('channels', '1, 2, 3 or 4', channels);
  if (format !== undefined && format < dlw_pixel_format.i420 && count !== 4) {
    throw invalid('channels', '4 for this format', channels);
  }
  if (format === undefined && hasAlpha === false && count % 2 === 0) {
    throw failure(
      'DLW_INVALID',
      `the image has ${count} channels but no alpha, as CMYK has: convert it to sRGB first`,
    );
  }
  return count;
}

/**
 * @param {Record<string, unknown>} info
 * @param {boolean} hasFormat
 */
function readPlanes({ stride, bytesPerRow, layout }, hasFormat) {
  const named = toOptionalSize(stride ?? undefined, 'stride');
  const alias = toOptionalSize(bytesPerRow ?? undefined, 'bytesPerRow');
  if (named && alias && named !== alias) {
    throw failure('DLW_INVALID', `the image states two strides, ${named} and ${alias}`);
  }
  if (!hasFormat || layout === undefined) return { stride: named ?? alias };
  const list = toList(layout, 'layout');
  const count = list.length;
  // C refuses a list of the wrong length, and an empty one lacks its first plane.
  const planes = Array.from({ length: Math.min(count || 1, MAX_PLANES) }, (_, i) => {
    const plane = Object(list[i]);
    return {
      offset: toInteger(plane.offset, `layout[${i}].offset`),
      stride: toInteger(plane.stride, `layout[${i}].stride`),
    };
  });
  return { stride: named ?? alias, planes, plane_count: count };
}

/** @param {unknown} colorSpace */
function readColorSpace(colorSpace) {
  const { matrix, fullRange } = Object(colorSpace);
  const { bt709, bt601, bt2020 } = dlw_yuv_matrix;
  const matrices = { bt709, bt470bg: bt601, smpte170m: bt601, 'bt2020-ncl': bt2020 };
  if (colorSpace && typeof colorSpace !== 'object') {
    throw invalid('colorSpace', '{matrix, fullRange}', colorSpace);
  }
  return {
    matrix: toEnum(matrix ?? undefined, matrices, 'colorSpace.matrix'),
    full_range: toFlag(fullRange ?? undefined, 'colorSpace.fullRange'),
  };
}

/** @param {any} data */
function toPixelBytes(data) {
  if (kindOf(data).startsWith('Uint8')) return toBytes(data, 'data');
  const bits = 8 * data?.BYTES_PER_ELEMENT;
  throw failure(
    'DLW_INVALID',
    `an image's data must be 8-bit, in a Uint8Array or Uint8ClampedArray, not ${quote(data)}${bits > 8 ? ` (${bits}-bit)` : ''}`,
  );
}

/**
 * @param {unknown} pixels
 * @returns {dlw_lent_image & {view?: View}} With the tensor that the pixels are in, if that is known.
 */
export function readImage(pixels) {
  if (pixels instanceof Tensor) {
    const view = viewOf(pixels, 'the image');
    return { image: { tensor: view }, view };
  }
  const { data, info: stated = pixels } = Object(pixels);
  if (data === undefined) {
    throw invalid(
      'an image',
      '{data, width, height} or a Tensor (readPixels() decodes others)',
      pixels,
    );
  }
  const bytes = toPixelBytes(data);
  const info = Object(stated);
  const { format, ...size } = readSize(info, 'image');
  const channels = statedChannels(info, format);
  const isYuv = format === dlw_pixel_format.i420 || format === dlw_pixel_format.nv12;
  const image = {
    ...size,
    ...readPlanes(info, format !== undefined),
    ...readColorSpace(isYuv ? info.colorSpace : null),
    format: format ?? channels, // C numbers those formats by their channels
  };
  return { image, bytes, view: dataViews.get(data) };
}
