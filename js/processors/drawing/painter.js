/** Carries out a plan: writes tiles into `[channels, height, width]` views. */
import * as c from '../../generated/processors/pixels.js';
import { preprocess } from '../../image/preprocess.js';
import { toDType } from '../../runtime/dtype.js';
import { outsideScope } from '../../runtime/ownership.js';
import { scope } from '../../tensor/scope.js';
import { Tensor, viewOf } from '../../tensor/tensor.js';
import { drawFloats } from './floats.js';
import { BAND_PIXELS, levelsOf } from './levels.js';

/** @import { Pixels } from '../../image/pixels.js' */
/** @import { Size } from '../config.js' */
/** @import { Encoding } from '../encodings.js' */
/** @import { Box, Geometry, Pass, Tile } from '../plan.js' */

/** @typedef {(tile: Tile, out: Tensor) => void} Draw */

/**
 * A region that sticks out of the image, filled with a colour. Resizing goes across first, and that
 * half is done here, band by band, so that a large photo is never padded whole.
 * @param {Pixels} pixels
 * @param {Box} region
 * @param {Pass} pass
 * @param {Encoding} encoding
 */
function fillRegion(pixels, region, { fill, resize, filter, resampler }, encoding) {
  const crop = { ...region, value: fill };
  // Which pixel torchvision takes for the nearest depends on both sides of the result.
  if (!resize || filter === 'nearest') return levelsOf(pixels, { crop }, encoding);
  const channels = encoding.color === 'L' ? 1 : 3;
  const narrowed = Tensor.empty([region.height, resize.width, channels], 'uint8');
  const step = Math.ceil((4 * BAND_PIXELS) / region.width);
  for (let top = 0; top < region.height; top += step) {
    const height = Math.min(step, region.height - top);
    scope(() => {
      const band = levelsOf(pixels, { crop: { ...crop, top: region.top + top, height } }, encoding);
      const across = { resize: { width: resize.width, height }, filter, resampler };
      narrowed.slice([top, top + height]).copyFrom(levelsOf(band, across, encoding));
    });
  }
  return narrowed;
}

/**
 * Does the stages at the start of a pass that `preprocess` lacks.
 * @param {Pixels} pixels
 * @param {Pass} pass
 * @param {Encoding} encoding
 * @returns {[Pixels, Geometry]} The image so far, and what is left to do.
 */
function begin(pixels, pass, encoding) {
  const { turn, region, resize, reduces, filter, resampler, crop, pad } = pass;
  const image = turn ? levelsOf(pixels, {}, encoding).transpose(0, 1).flip(1) : pixels;
  if (region && pass.fill !== undefined) {
    return [fillRegion(image, region, pass, encoding), { resize, filter, resampler, crop, pad }];
  }
  if (!resize || !reduces) return [image, { region, resize, filter, resampler, crop, pad }];
  const large = levelsOf(image, { region }, encoding);
  const small = Tensor.empty([resize.height, resize.width, large.shape[2]], 'uint8');
  c.thumbnail({ image: viewOf(large, 'the image'), target: viewOf(small, 'the thumbnail') });
  return [small, { crop, pad }];
}

/**
 * Fills what lies right of and below an image with its mirror image.
 * @param {Tensor} out
 * @param {Size} image
 */
function mirrorMargins(out, { width, height }) {
  /**
   * @param {Tensor} lines
   * @param {number} filled How many of them, along the first axis.
   */
  const mirror = (lines, filled) => {
    for (; filled < lines.shape[0]; filled *= 2) {
      const margin = lines.slice([filled, 2 * filled]);
      margin.copyFrom(lines.slice([filled - margin.shape[0], filled]).flip(0));
    }
  };
  mirror(out.transpose(0, 2), width);
  mirror(out.transpose(0, 1), height);
}

/**
 * @param {Pixels} pixels What the tile's earlier passes gave.
 * @param {Tile} tile
 * @param {Encoding} encoding
 * @param {Tensor} out
 */
function drawLastPass(pixels, { passes, resized }, encoding, out) {
  const pass = passes[passes.length - 1];
  if (pass.floats) return drawFloats(pixels, pass, encoding, out);
  const [image, geometry] = begin(pixels, pass, encoding);
  const scale = encoding.scale ?? (toDType(out.dtype).isFloat ? 1 : undefined);
  preprocess(image, { ...geometry, ...encoding, scale, layout: 'CHW', out });
  if (pass.mirrors) mirrorMargins(out, resized);
}

/**
 * Calls `use` with a function that draws tiles of `images`. That keeps what a tile's earlier passes
 * gave for as long as the next tile shares them.
 * @template Result
 * @param {Pixels[]} images
 * @param {Encoding} encoding
 * @param {(draw: Draw) => Result} use
 */
export function withPainter(images, encoding, use) {
  /** @type {{pass: Pass, levels: Tensor}[]} */
  const done = [];
  /** @param {number} kept */
  const forget = (kept) => done.splice(kept).forEach(({ levels }) => levels.dispose());

  /** @type {Draw} */
  function draw(tile, out) {
    const earlier = tile.passes.slice(0, -1);
    const latest = () => done.at(-1)?.levels ?? images[tile.image];
    let kept = 0;
    while (kept < earlier.length && earlier[kept] === done[kept]?.pass) kept++;
    forget(kept);
    for (const pass of earlier.slice(kept)) {
      const run = () => levelsOf(...begin(latest(), pass, encoding), encoding);
      done.push({ pass, levels: outsideScope(() => scope(run)) });
    }
    scope(() => drawLastPass(latest(), tile, encoding, out));
  }

  try {
    return use(draw);
  } finally {
    forget(0);
  }
}
