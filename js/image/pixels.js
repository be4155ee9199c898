/** The forms that an image may come in. */
import { toBytes, toEnum, toFlag, toInteger, toList } from '../arguments.js';
import { failure, invalid, kindOf, quote } from '../errors.js';
import { dlw_pixel_format, dlw_yuv_matrix } from '../generated/image/preprocess.js';
import { dataViews } from '../runtime/live-arrays.js';
import { OPEN } from '../runtime/types.js';
import { Tensor, viewOf } from '../tensor/tensor.js';
import { orOpen, toSides } from './numbers.js';

/** @import { ImageSource } from './calls.js' */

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

/** @param {Tensor} tensor */
function fromTensor(tensor) {
  const [height, width, channels] = tensor.shape;
  if (tensor.dtype !== 'uint8' || tensor.ndim !== 3 || !CHANNEL_COUNTS.includes(channels)) {
    throw failure(
      'DLW_INVALID',
      `an image must be uint8[height, width, 1 to 4], not ${tensor.dtype}${quote(tensor.shape)}`,
    );
  }
  return { width, height, view: viewOf(tensor, 'the image') };
}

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
export function readUpright(info, name) {
  const size = toSides(info.width, info.height, name);
  const format = toFormat(info.format);
  const { rotation = 0, flip } = format === undefined ? /** @type {typeof info} */ ({}) : info;
  const degrees = toInteger(rotation, 'rotation');
  if (degrees % 90 !== 0) throw invalid('rotation', 'a multiple of 90', rotation);
  const turns = (degrees / 90) & 3;
  const [width, height] = [size[turns % 2], size[1 - (turns % 2)]];
  return { width, height, format, size, quarter_turns: turns, flip: toFlag(flip, 'flip') };
}

/**
 * @param {number} length
 * @param {readonly number[]} size
 * @param {number | undefined} stated
 * @param {number} stride
 */
function countChannels(length, [width, height], stated, stride) {
  if (stated && stride !== OPEN) return stated;
  const found = length / (width * height);
  const possible = stated ? [stated] : [1, 3, 4];
  if (width < 1 || height < 1) return 1; // C refuses the size
  if (possible.includes(found) && (stride === OPEN || stride === width * found)) return found;
  if (stride !== OPEN) {
    throw failure('DLW_INVALID', `with a stride of ${stride}, give the image's channels or format`);
  }
  const lengths = possible.map((channels) => `${channels * width * height} bytes for ${channels}`);
  const wide = possible.includes(found / 2) ? '. Is it 16-bit? Convert it to 8 bits' : '';
  const alpha = found === 2 ? '. For grey with alpha, give channels: 2' : '';
  throw failure(
    'DLW_INVALID',
    `the data's length is ${length}, but a ${width}x${height} image takes ${lengths.join(', ')} channels${wide}${alpha}`,
  );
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
  const list = hasFormat && layout !== undefined ? toList(layout, 'layout') : undefined;
  const count = list?.length ?? 0;
  const offsets = [OPEN, OPEN, OPEN];
  const strides = [OPEN, OPEN, OPEN];
  // C refuses a list of the wrong length, and an empty one lacks its first plane.
  for (let i = 0; list && i < Math.min(count || 1, 3); i++) {
    const plane = Object(list[i]);
    offsets[i] = toInteger(plane.offset, `layout[${i}].offset`);
    strides[i] = toInteger(plane.stride, `layout[${i}].stride`);
  }
  const given = [
    strides[0],
    orOpen(stride ?? undefined, 'stride'),
    orOpen(bytesPerRow ?? undefined, 'bytesPerRow'),
  ];
  const [first = OPEN, second] = new Set(given.filter((value) => value !== OPEN));
  if (second !== undefined) {
    throw failure('DLW_INVALID', `the image states two strides, ${first} and ${second}`);
  }
  strides[0] = first;
  return { offsets, strides, plane_count: count };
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
 * @returns {ImageSource}
 */
export function toSource(pixels) {
  if (pixels instanceof Tensor) return fromTensor(pixels);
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
  const { width, height, format, ...frame } = readUpright(info, 'image');
  const channels = statedChannels(info, format);
  const planes = readPlanes(info, format !== undefined);
  const layout = {
    ...frame,
    ...planes,
    ...readColorSpace(Number(format) >= dlw_pixel_format.i420 ? info.colorSpace : null),
    format: format ?? countChannels(bytes.length, frame.size, channels, planes.strides[0]) - 1,
  };
  return { width, height, stored: { bytes, layout }, view: dataViews.get(data) };
}
