/** Resampling and framing sound as it arrives. */
import { refuseExtra, toOptions } from '../arguments.js';
import { failure } from '../errors.js';
import * as c from '../generated/audio/samples.js';
import { dispose, outsideScope } from '../runtime/ownership.js';
import { isDisposed } from '../runtime/view.js';
import { wrap } from '../tensor/tensor.js';
import { optional, toCount, toRate } from './numbers.js';
import { FILTER_KEYS, toFilter } from './resample.js';
import { withSamples } from './samples.js';

/** @import { Tensor } from '../tensor/tensor.js' */
/** @import { FilterOptions } from './resample.js' */
/** @import { Samples } from './samples.js' */

/**
 * @typedef {object} StreamShape
 * @property {number} from The sample rate that comes in.
 * @property {number} [to] The one that goes out: `from`.
 * @property {number} [size] Results are frames of this many samples.
 * @property {number} [hop] From one frame's start to the next: `size`.
 */
/** @typedef {StreamShape & FilterOptions} AudioStreamOptions */
/**
 * @typedef {object} AudioStream
 * @property {(samples: Samples) => Tensor} push Takes the next samples, and gives what is ready:
 *   `[n]`, or with `size` `[n, size]`. `n` may be 0.
 * @property {() => Tensor} flush Gives the rest, and starts afresh.
 * @property {() => void} dispose
 */

/**
 * However its input is cut, a stream gives the very samples of one `resample`. No scope disposes of it.
 * @param {AudioStreamOptions} options
 * @returns {AudioStream}
 */
export function createAudioStream(options) {
  const given = toOptions(options, ['from', 'to', 'size', 'hop', ...FILTER_KEYS]);
  const rates = { from: toRate(given.from, 'from'), to: optional(given, 'to', toRate) };
  const settings = {
    resample: { ...toFilter(given), ...rates },
    size: optional(given, 'size', toCount),
    hop: optional(given, 'hop', toCount),
  };
  const stream = outsideScope(() => c.stream_create({ options: settings }).out);
  const requireOpen = () => {
    if (isDisposed(stream.state)) throw failure('DLW_DISPOSED', 'the stream is disposed of');
  };
  return {
    push(samples, /** @type {never[]} */ ...extra) {
      refuseExtra(extra);
      requireOpen();
      return withSamples(samples, 'samples', (view) =>
        wrap(c.stream_push({ stream, samples: view }).out),
      );
    },
    flush(/** @type {never[]} */ ...extra) {
      refuseExtra(extra);
      requireOpen();
      return wrap(c.stream_flush({ stream }).out);
    },
    dispose: () => dispose(stream.state),
  };
}
