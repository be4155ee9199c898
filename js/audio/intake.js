/** Brings sound to the rate and channels that are wanted, with little memory beyond the result. */
import * as c from '../generated/audio/samples.js';
import { build, consume } from '../runtime/ownership.js';
import { Tensor, viewOf, wrap } from '../tensor/tensor.js';

/** @import { View } from '../runtime/view.js' */
/** @import { Extent, Recording } from './recording.js' */

/**
 * @typedef {object} Wanted
 * @property {number} [sampleRate] The sound's own by default.
 * @property {boolean} mono
 * @property {c.dlw_resample_options} [filter] Without its rates.
 * @property {(length: number) => number} [keep] How many of the resampled samples.
 */
/** @typedef {{start: number, target: Tensor}} Piece To be filled, as by a Recording's `write`. */

/** Of all channels together. So many stay in the processor's cache. */
export const PIECE_SAMPLES = 2 ** 17;

/**
 * @param {Tensor} tensor
 * @param {number} start
 * @param {number} count It may pass the end.
 */
function timeSlice(tensor, start, count) {
  /** @type {[number, number]} */
  const times = [start, start + count];
  return tensor.ndim === 1 ? tensor.slice(times) : tensor.slice(null, times);
}

export class Intake {
  #extent;
  #resample;
  /** @type {Tensor} The caller's to dispose of. It is whole once every piece is filled. */
  samples;

  /**
   * @param {Extent} extent
   * @param {Wanted} wanted
   */
  constructor(extent, { sampleRate = extent.sampleRate, mono, filter, keep }) {
    this.#extent = extent;
    this.#resample = { ...filter, from: extent.sampleRate, to: sampleRate };
    const whole = c.resampled_length({ length: extent.length, options: this.#resample }).out;
    const length = keep ? keep(whole) : whole;
    this.sampleRate = sampleRate;
    this.samples = Tensor.empty(mono ? [length] : [extent.channels, length]);
  }

  /**
   * @param {number} [pieceSamples] Of all channels together.
   * @returns {Generator<Piece>} Each is filled before the next is asked for.
   */
  *pieces(pieceSamples = PIECE_SAMPLES) {
    const { from, to } = this.#resample;
    const step = Math.ceil((pieceSamples / this.#extent.channels) * Math.min(1, from / to));
    if (from !== to) return yield* this.#resampledPieces(step);
    for (let start = 0; start < this.samples.size(-1); start += step) {
      yield { start, target: timeSlice(this.samples, start, step) };
    }
  }

  /**
   * @param {number} step
   * @returns {Generator<Piece>}
   */
  *#resampledPieces(step) {
    const { length } = this.#extent;
    const outer = this.samples.shape.slice(0, -1);
    const wanted = this.samples.size(-1);
    let written = 0;
    /** @param {View} ready */
    const append = (ready) => {
      const part = timeSlice(wrap(ready), 0, wanted - written);
      timeSlice(this.samples, written, part.size(-1)).copyFrom(part);
      written += part.size(-1);
    };
    const stream = c.stream_create({
      options: { resample: this.#resample, channels: outer[0] },
    }).out;
    let room;
    try {
      room = Tensor.empty([...outer, Math.min(step, length)]);
      for (let start = 0; start < length && written < wanted; start += step) {
        const target = timeSlice(room, 0, length - start);
        yield { start, target };
        consume(c.stream_push({ stream, samples: viewOf(target, 'samples') }).out, append);
      }
      consume(c.stream_flush({ stream }).out, append);
    } finally {
      room?.dispose();
      wrap(stream.state).dispose();
    }
  }
}

/**
 * @param {Recording} recording
 * @param {Wanted} wanted
 */
export function takeIn(recording, wanted) {
  const intake = new Intake(recording, wanted);
  build(viewOf(intake.samples, 'samples'), () => {
    for (const { start, target } of intake.pieces()) recording.write(start, target);
  });
  return { samples: intake.samples, sampleRate: intake.sampleRate };
}
