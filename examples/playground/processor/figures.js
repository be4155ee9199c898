/** A processor's tensors as pictures and facts. */
import { minmax } from 'dlpack-wasm/postprocess';
import { element, fact, figure, framed, paint } from '../common/dom.js';
import { count, formatList, formatNumber } from '../common/format.js';
import { preview } from '../common/preview.js';
import { imagesOf, tilingOf } from './images.js';

/** @import { Tensor } from 'dlpack-wasm' */
/** @import { Photo } from '../common/photo.js' */
/** @import { Config } from './config.js' */
/** @import { Inputs } from './images.js' */

/** @typedef {{name: string, settings: Config, photo: Photo, inputs: Inputs}} Result */
/** @typedef {(image: Tensor) => ReturnType<typeof preview>} Painter */

const MAX_LISTED_VALUES = 8;
/** Grey for 0 and blue for 1, which both stand out from a light page and from a dark one. */
const MASK_PALETTE = [
  [150, 156, 168],
  [66, 110, 230],
];

/** @param {Tensor} image */
function sizeOf(image) {
  return `${image.size(-1)}×${image.size(-2)}`;
}

/**
 * @param {HTMLElement} figure
 * @param {number} aspect Its picture's width over its height. A very thin one gets a margin.
 */
function shaped(figure, aspect) {
  figure.style.setProperty('--aspect', String(Math.min(Math.max(aspect, 0.4), 6)));
  return figure;
}

/** @type {typeof figure} */
function picture(pixels, title, detail) {
  return shaped(figure(pixels, title, detail), pixels.width / pixels.height);
}

/**
 * The tiles as they lie on the photo, each with its index, and then the whole photo.
 * @param {Tensor[]} images
 * @param {Result} result
 * @param {Painter} pixelsOf
 */
function tileFigures(images, result, pixelsOf) {
  const { tiles, columns, whole } = tilingOf(images.length, result);
  const cells = tiles.map((index) => {
    const canvas = paint(element('canvas'), pixelsOf(images[index]));
    return element('div', {}, canvas, element('small', {}, String(index)));
  });
  const title = count(tiles.length, 'tile');
  const grid = element('div', { className: 'tiles', role: 'img', ariaLabel: title }, ...cells);
  grid.style.setProperty('--columns', String(columns));
  const tile = images[tiles[0]];
  const aspect = (columns * tile.size(-1)) / ((tiles.length / columns) * tile.size(-2));
  const figures = [shaped(framed(grid, title, `each ${sizeOf(tile)}`), aspect)];
  if (whole === undefined) return figures;
  const detail = `number ${whole}, ${sizeOf(images[whole])}`;
  return [...figures, picture(pixelsOf(images[whole]), 'The whole photo', detail)];
}

/** @param {Result} result */
function imageFigures(result) {
  const { name, settings, inputs } = result;
  const { min, max } = minmax(inputs.pixel_values);
  const isBgr = name === 'MobileViT' && Boolean(settings.do_flip_channel_order ?? true);
  /** @type {Painter} One range for all, so that tiles match. */
  const pixelsOf = (image) =>
    preview(image.slice([0, 3]), {
      range: [Number(min), Number(max)],
      color: isBgr ? 'BGR' : 'RGB',
    });

  const images = imagesOf(inputs, settings);
  if (images.length > 1) return tileFigures(images, result, pixelsOf);
  return images.flatMap((image) => {
    const details = [sizeOf(image)];
    if (inputs.pixel_values.ndim < 4) details.push('with the patches put back in their grid');
    if (isBgr) details.push('stored as BGR: blue is channel 0');
    const seen = picture(pixelsOf(image), 'What the model sees', details.join(', '));
    if (image.size(0) <= 3) return seen;
    return [seen, picture(preview(image.select(0, 3)), 'The trimap', 'channel 3')];
  });
}

/**
 * @param {string} name
 * @param {Tensor} mask Over the pixels of an image, or over the patches or pixels of each tile.
 */
function maskFigure(name, mask) {
  const rows = mask.reshape([-1, mask.size(-1)]).to('uint8');
  const detail = Number(minmax(rows).min) ? 'all 1: nothing is padding' : '1 in blue, 0 in grey';
  const shown = picture(preview(rows, { palette: MASK_PALETTE }), name, detail);
  shown.classList.toggle('strip', mask.ndim !== 3);
  return shown;
}

/** @param {Result} result */
export function figuresOf(result) {
  const masks = Object.entries(result.inputs).filter(([name]) => name.endsWith('mask'));
  return [...imageFigures(result), ...masks.map(([name, mask]) => maskFigure(name, mask))];
}

/**
 * Each tensor's dtype and shape, with its values if they are few, and otherwise their range.
 * @param {Inputs} inputs
 */
export function factsOfInputs(inputs) {
  return Object.entries(inputs).map(([name, tensor]) => {
    const type = `${tensor.dtype} ${formatList(tensor.shape)}`;
    if (tensor.numel() <= MAX_LISTED_VALUES) {
      return fact(name, `${type}: ${[...tensor.data].join(', ')}`);
    }
    const { min, max } = minmax(tensor);
    const range = min === max ? `all ${min}` : `${formatNumber(min)} to ${formatNumber(max)}`;
    return fact(name, `${type}: ${range}`);
  });
}
