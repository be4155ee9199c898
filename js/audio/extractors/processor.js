/** An audio processor: a class's steps, and the calls that bring clips to them. */
import { toFlag, toOptions } from '../../arguments.js';
import { failure, invalid } from '../../errors.js';
import { toDType } from '../../runtime/dtype.js';
import { outsideScope } from '../../runtime/ownership.js';
import { scope } from '../../tensor/scope.js';
import { Tensor } from '../../tensor/tensor.js';
import { takeIn } from '../intake.js';
import { readFile, toDecode } from '../reading/read-audio.js';
import { isAudio, recordingOf, toRecording } from '../recording.js';
import { isSamples } from '../samples.js';
import { readConfig } from './classes.js';

/** @import { DTypeLike } from '../../runtime/dtype.js' */
/** @import { Wanted } from '../intake.js' */
/** @import { Decode } from '../reading/compressed.js' */
/** @import { AudioSource } from '../reading/read-audio.js' */
/** @import { Audio } from '../recording.js' */
/** @import { Samples } from '../samples.js' */

/** @typedef {ReturnType<typeof readConfig>} Extractor */
/** @typedef {Samples | Audio} Clip Samples are `[T]`, at the processor's rate. */
/**
 * @typedef {object} AudioProcessorOptions
 * @property {string} [type] The class, such as `'WhisperFeatureExtractor'`, in place of the config's.
 */
/**
 * @typedef {object} AudioProcessOptions
 * @property {boolean} [truncate] Keeps the start of a clip that is too long, which is otherwise refused.
 * @property {DTypeLike} [dtype] Of the results that are floats: `float32`.
 */
/** @typedef {AudioProcessOptions & {decode?: Decode}} AudioProcessFromOptions */
/**
 * @typedef {object} AudioProcessor
 * @property {number} sampleRate The model's.
 * @property {(clip: Clip | readonly Clip[], options?: AudioProcessOptions) => Record<string, Tensor>} process
 *   Makes a model's inputs, by Python's names, from one clip or from a batch.
 * @property {(
 *   source: AudioSource | Samples | readonly (AudioSource | Samples)[], options?: AudioProcessFromOptions
 * ) => Promise<Record<string, Tensor>>} processFrom As `process`, from all that `readAudio` takes.
 */

/**
 * @param {Extractor} extractor
 * @param {{truncate?: unknown, dtype?: unknown}} options
 */
function readCall({ sampleRate, maxLength = Infinity, truncatedLength = maxLength }, options) {
  const truncates = toFlag(options.truncate, 'truncate');
  const dtype = toDType(options.dtype === undefined ? 'float32' : options.dtype);
  if (!dtype.isFloat) throw invalid('dtype', 'a float dtype', dtype.name);
  /** @param {number} length */
  const inWords = (length) => `${length} samples (${Number((length / sampleRate).toFixed(2))} s)`;
  /** @param {number} length */
  const keep = (length) => {
    if (length <= maxLength) return length;
    if (truncates) return truncatedLength;
    throw failure(
      'DLW_RANGE',
      `a clip has ${inWords(length)}, but the model takes ${inWords(truncatedLength)}: cut it into windows, or pass {truncate: true} to keep its start`,
    );
  };
  return { wanted: { sampleRate, mono: true, keep }, dtype: dtype.name };
}

/** @param {unknown} given One item, or a list. */
function toBatch(given) {
  const items = Array.isArray(given) ? given : [given];
  if (items.length === 0) throw failure('DLW_INVALID', 'the batch has no clips');
  if (typeof items[0] === 'number') {
    throw invalid('samples', 'a Float32Array (an array is a batch of clips)', given);
  }
  return items;
}

/**
 * @param {unknown} clip
 * @param {Wanted & {sampleRate: number}} wanted
 * @returns {Tensor} A copy.
 */
function takeClip(clip, wanted) {
  if (isAudio(clip)) return takeIn(toRecording(clip, 'a clip'), wanted).samples;
  if (!isSamples(clip)) {
    throw invalid(
      'a clip',
      'a Float32Array, a float Tensor or decoded audio (files go to processFrom)',
      clip,
    );
  }
  if (clip instanceof Tensor && clip.ndim !== 1) {
    throw invalid(
      "a clip's shape",
      '[T] (a batch is a list, and channels go in {samples, sampleRate})',
      clip.shape,
    );
  }
  return takeIn(recordingOf(clip, wanted.sampleRate), wanted).samples;
}

/**
 * @param {Extractor} extractor
 * @param {Tensor[]} clips
 * @param {string} dtype
 * @returns {Record<string, Tensor>} Each is row-major, and an owner.
 */
function extract(extractor, clips, dtype) {
  /** @param {Tensor} tensor */
  const finish = (tensor) =>
    tensor.dtype === 'float32' && dtype !== 'float32' ? tensor.to(dtype) : tensor.contiguous();
  return scope(() =>
    Object.fromEntries(
      Object.entries(extractor.run(clips)).map(([key, tensor]) => [key, finish(tensor)]),
    ),
  );
}

/**
 * Reads a model's audio settings, to give the tensors that Python's transformers 5.17 gives.
 * @param {object} config A parsed `preprocessor_config.json` or `processor_config.json`.
 * @param {AudioProcessorOptions} [options]
 * @returns {AudioProcessor}
 */
export function createAudioProcessor(config, options) {
  const extractor = readConfig(config, toOptions(options, ['type']).type);
  return {
    sampleRate: extractor.sampleRate,
    process(clip, options) {
      const { wanted, dtype } = readCall(extractor, toOptions(options, ['truncate', 'dtype']));
      return scope(() => {
        const clips = Array.from(toBatch(clip), (item) => takeClip(item, wanted));
        return extract(extractor, clips, dtype);
      });
    },
    async processFrom(source, options) {
      const given = toOptions(options, ['truncate', 'dtype', 'decode']);
      const { wanted, dtype } = readCall(extractor, given);
      const decode = toDecode(given.decode);
      /** @type {Tensor[]} */
      const clips = [];
      /** @type {Map<number, unknown>} */
      const files = new Map();
      try {
        // What is decoded already is copied at once, as its owner may close or reuse it.
        for (const [index, item] of toBatch(source).entries()) {
          if (isSamples(item) || isAudio(item)) {
            clips[index] = outsideScope(() => takeClip(item, wanted));
          } else files.set(index, item);
        }
        for (const [index, file] of files) {
          clips[index] = (await readFile(file, wanted, decode)).samples;
        }
        return outsideScope(() => extract(extractor, clips, dtype));
      } finally {
        clips.forEach((clip) => clip.dispose());
      }
    },
  };
}
