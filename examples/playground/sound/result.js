/** Shows a clip above a model's input, on one axis of time. */
import { scope } from 'dlpack-wasm';
import { VIRIDIS } from 'dlpack-wasm/image';
import { minmax } from 'dlpack-wasm/postprocess';
import { byId, element, paint, showLegend } from '../common/dom.js';
import { count, formatList, formatNumber } from '../common/format.js';
import { formatSeconds } from './clips.js';
import { FRAMES_PER_SECOND } from './models.js';
import { spectrogramOf, waveformOf } from './pictures.js';

/** @import { Tensor } from 'dlpack-wasm' */
/** @import { Model } from './models.js' */

const LEGEND_SHARES = [0, 0.25, 0.5, 0.75, 1];

/** @param {Tensor} tensor */
export function typeOf(tensor) {
  return `${tensor.dtype} ${formatList(tensor.shape)}`;
}

/**
 * @param {Tensor} tensor
 * @returns {[number, number]}
 */
function rangeOf(tensor) {
  const { min, max } = minmax(tensor);
  return [Number(min), Number(max)];
}

/** @param {Tensor} tensor */
function rangeInWords(tensor) {
  return `from ${rangeOf(tensor).map(formatNumber).join(' to ')}`;
}

/**
 * @param {'waveform' | 'features'} part
 * @param {Parameters<typeof paint>[1]} pixels
 * @param {string} title
 * @param {string} detail
 */
function showFigure(part, pixels, title, detail) {
  paint(byId(`sound-${part}`), pixels);
  byId(`sound-${part}-caption`).replaceChildren(element('b', {}, title), ' ', detail);
}

/**
 * The frames that the clip fills, without the padding after them.
 * @param {Model} model
 * @param {Tensor} bands `[bands, frames]`
 * @param {number} seconds
 */
function showBands({ key, filling = 'padding' }, bands, seconds) {
  const [height, frames] = bands.shape;
  const filled = Math.min(Math.ceil(seconds * FRAMES_PER_SECOND), frames);
  const shown = bands.slice(null, [0, filled]);
  const [low, high] = rangeOf(shown);
  const part =
    filled < frames - 1
      ? `the first ${filled} of ${frames} frames. The rest is ${filling}`
      : count(frames, 'frame');
  const detail = `${height} bands of frequency, the lowest at the bottom, by ${part}.`;
  showFigure('features', spectrogramOf(shown, [low, high]), key, detail);
  const legend = (low < high ? LEGEND_SHARES : [0]).map((share) => ({
    colour: [...VIRIDIS[Math.round(share * (VIRIDIS.length - 1))]],
    meaning: formatNumber(low + share * (high - low)),
  }));
  showLegend(byId('sound-legend'), legend);
}

/**
 * @param {{name: string, samples: Tensor, sampleRate: number}} clip
 * @param {Model} model
 * @param {Tensor} input The model's main one.
 */
export function showPictures({ name, samples, sampleRate }, model, input) {
  scope(() => {
    const whole = samples.numel() / sampleRate;
    const seconds = Math.min(whole, model.maxSeconds ?? Infinity);
    const heard = samples.slice([0, Math.round(seconds * sampleRate)]);
    const part = seconds < whole ? `The first ${formatSeconds(seconds)} of ` : '';
    const detail = `${part}${formatSeconds(whole)}, read at ${sampleRate / 1000} kHz, ${rangeInWords(heard)}`;
    showFigure('waveform', waveformOf(heard), name, detail);
    byId('sound-axis').replaceChildren(
      ...[0, seconds / 2, seconds].map((time) => element('span', {}, formatSeconds(time))),
    );
    if (model.bandsOf) return showBands(model, model.bandsOf(input), seconds);
    const values = `${count(input.numel(), 'sample')}, ${rangeInWords(input)}`;
    showFigure('features', waveformOf(input.flatten()), model.key, values);
    showLegend(byId('sound-legend'), []);
  });
}
