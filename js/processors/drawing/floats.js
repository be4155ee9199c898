/** Passes that never round to bytes. A photo goes through in bands, and is never floats as a whole. */
import * as c from '../../generated/processors/pixels.js';
import { describeImage } from '../../image/preprocess.js';
import { scope } from '../../tensor/scope.js';
import { Tensor, viewOf, wrap } from '../../tensor/tensor.js';
import { BAND_PIXELS, levelsOf } from './levels.js';

/** @import { Pixels } from '../../image/pixels.js' */
/** @import { Size } from '../config.js' */
/** @import { Encoding } from '../encodings.js' */
/** @import { Pass } from '../plan.js' */

/**
 * @typedef {object} AxisSampling
 * @property {number[]} [blur] A kernel of odd length, which goes over the image first.
 * @property {number} [start] For `'affine'`: output `i` lies at `start + i * step`.
 * @property {number} [step]
 */
/**
 * @typedef {object} FloatSampling
 * @property {keyof typeof c.dlw_spacing} [spacing] PyTorch's by default.
 * @property {c.dlw_tap_options} [filter] For PyTorch's.
 * @property {boolean} [rounds] To whole levels, once, at the end.
 * @property {AxisSampling} [width]
 * @property {AxisSampling} [height]
 */
/** @typedef {{windows: Tensor, weights: Tensor}} Weights See src/processors/weights.h. */

/**
 * @param {Size} source
 * @param {Pass} pass
 * @param {keyof Size} axis
 * @returns {Weights}
 */
function weigh(source, { region, resize, floats = {}, crop }, axis) {
  const edge = axis === 'width' ? 'left' : 'top';
  const { blur = [1], start, step } = floats[axis] ?? {};
  const size = (region ?? source)[axis];
  const resized = resize?.[axis] ?? size;
  const { windows, weights } = c.weigh_axis({
    steps: {
      source: source[axis],
      region: { first: region?.[edge], size },
      reflects: region?.border === 'reflect',
      resized,
      spacing: c.dlw_spacing[floats.spacing ?? 'torch'],
      filter: floats.filter,
      start,
      step,
      crop: { first: crop?.[edge], size: crop?.[axis] ?? resized },
    },
    blur: viewOf(Tensor.from(blur, 'float32'), 'the blur'),
  });
  return { windows: wrap(windows), weights: wrap(weights) };
}

/**
 * Groups the outputs of an axis into runs, each with the source pixels that it reads.
 * @param {Weights} table
 * @param {number} limit On those pixels. A run may pass it to hold a few outputs.
 */
function runsOf({ windows, weights }, limit) {
  const bounds = /** @type {Int32Array} */ (windows.toTypedArray());
  const most = Math.max(limit, 4 * weights.shape[1]);
  let run = { first: 0, end: 0, from: Infinity, to: 0 };
  const runs = [run];
  for (let i = 0; i < windows.shape[0]; i++) {
    const [from, count] = [bounds[2 * i], bounds[2 * i + 1]];
    if (count > 0) {
      if (Math.max(run.to, from + count) - Math.min(run.from, from) > most) {
        run = { first: i, end: i, from, to: from };
        runs.push(run);
      }
      run.from = Math.min(run.from, from);
      run.to = Math.max(run.to, from + count);
    }
    run.end++;
  }
  // A run that is all black reads nothing, and is given the first pixel.
  return runs.map((item) => (item.to > 0 ? item : { ...item, from: 0, to: 1 }));
}

/**
 * @param {Weights} table
 * @param {{first: number, end: number}} run
 */
function rowsOf({ windows, weights }, { first, end }) {
  return {
    windows: viewOf(windows.slice([first, end]), 'the windows'),
    weights: viewOf(weights.slice([first, end]), 'the weights'),
  };
}

/**
 * @param {Pixels} pixels
 * @param {Pass} pass It does not turn, and any padding is at the right and bottom.
 * @param {Encoding} encoding
 * @param {Tensor} out
 */
export function drawFloats(pixels, pass, encoding, out) {
  const source = describeImage(pixels);
  const across = weigh(source, pass, 'width');
  const down = weigh(source, pass, 'height');
  const { scale = 1, mean = [0, 0, 0], std = [1, 1, 1] } = encoding;
  const line = {
    slope: std.map((value) => scale / value),
    offset: mean.map((value, channel) => -value / std[channel]),
    rounds: pass.floats?.rounds,
  };
  const [columns] = runsOf(across, Infinity);
  const [left, width] = [columns.from, columns.to - columns.from];
  for (const rows of runsOf(down, BAND_PIXELS / width)) {
    scope(() => {
      const crop = { left, top: rows.from, width, height: rows.to - rows.from };
      const levels = viewOf(levelsOf(pixels, { crop }, encoding), 'the band');
      c.resample({
        part: { levels, left, top: rows.from },
        across: rowsOf(across, columns),
        down: rowsOf(down, rows),
        line,
        target: viewOf(out.slice(null, [rows.first, rows.end], [0, columns.end]), 'out'),
      });
    });
  }
  const [height] = down.windows.shape;
  out.slice(null, [0, height], [columns.end, out.shape[2]]).fill(0);
  out.slice(null, [height, out.shape[1]]).fill(0);
}
