/** From any source of sound to samples. */
import { toFlag, toOptions } from '../../arguments.js';
import { failure, invalid } from '../../errors.js';
import * as c from '../../generated/audio/samples.js';
import { withBytes } from '../../runtime/live-arrays.js';
import { consume, outsideScope } from '../../runtime/ownership.js';
import { Tensor, viewOf } from '../../tensor/tensor.js';
import { Intake, takeIn } from '../intake.js';
import { optional, toRate } from '../numbers.js';
import { isAudio, toRecording } from '../recording.js';
import { isSamples } from '../samples.js';
import { decodeCompressed, describeFormat, SIGNATURE_BYTES } from './compressed.js';
import { toLatin1, withFile } from './file.js';
import { isWav, readWavHeader } from './wav-header.js';

/** @import { Wanted } from '../intake.js' */
/** @import { Audio } from '../recording.js' */
/** @import { Decode } from './compressed.js' */
/** @import { File } from './file.js' */
/** @import { Wav } from './wav-header.js' */

/** @typedef {Audio | Blob | ArrayBufferLike | ArrayBufferView | string | URL} AudioSource A path needs Node. */
/**
 * @typedef {object} ReadAudioOptions
 * @property {number} [sampleRate] To resample to.
 * @property {boolean} [mono] The mean of the channels, `[T]`, or else `[channels, T]`: true.
 * @property {Decode} [decode] For all but uncompressed WAV files, in place of the page's decoder.
 */
/** @typedef {{samples: Tensor, sampleRate: number}} Sound */

/** Each read of a Blob or a path has a price, so they come in larger pieces than decoded sound. */
const READ_SAMPLES = 2 ** 19;

/**
 * Lends `use` a copy in linear memory. Engines make that at once only if both sides are aligned alike,
 * and the usual header of 44 bytes leaves the samples off every boundary of 8.
 * @param {Uint8Array} bytes
 * @param {(copy: Uint8Array) => unknown} use
 */
function withAlignedCopy(bytes, use) {
  const skew = bytes.byteOffset % 8;
  consume(viewOf(Tensor.empty([skew + bytes.length], 'uint8'), 'a copy'), (room) =>
    withBytes(room, (all) => {
      all.set(bytes, skew);
      use(all.subarray(skew));
    }),
  );
}

/**
 * @param {File} file
 * @param {Wav} wav
 * @param {Intake} intake
 */
async function readFrames(file, { format, frameBytes, dataStart }, intake) {
  for (const { start, target } of intake.pieces(READ_SAMPLES)) {
    const first = dataStart + start * frameBytes;
    const bytes = await file.read(first, first + target.size(-1) * frameBytes);
    withAlignedCopy(bytes, (loan) =>
      c.pcm_decode({ loan, format, target: viewOf(target, 'samples') }),
    );
  }
}

/**
 * @param {unknown} source A Blob, a buffer or a path.
 * @param {Wanted} wanted
 * @param {Decode} [decode]
 * @returns {Promise<Sound>}
 */
export async function readFile(source, wanted, decode) {
  /** @type {Sound | undefined} */
  let sound;
  /** @param {File} file */
  const work = async (file) => {
    const signature = toLatin1(await file.read(0, SIGNATURE_BYTES));
    const wav = isWav(signature) ? await readWavHeader(file, signature) : undefined;
    if (wav && 'format' in wav) {
      const intake = new Intake(wav, wanted);
      sound = { samples: intake.samples, sampleRate: intake.sampleRate };
      await readFrames(file, wav, intake);
      return sound;
    }
    const format = wav ? `a WAV file of ${wav.codec}` : describeFormat(file, signature);
    const { sampleRate } = wanted;
    return (sound = takeIn(await decodeCompressed(file, format, { decode, sampleRate }), wanted));
  };
  try {
    return await withFile(source, work);
  } catch (error) {
    sound?.samples.dispose();
    throw error;
  }
}

/** @param {unknown} decode */
export function toDecode(decode) {
  if (decode === undefined || typeof decode === 'function') {
    return /** @type {Decode | undefined} */ (decode);
  }
  throw invalid('decode', 'a function from bytes to audio', decode);
}

/**
 * Reads sound as `float32` samples. Decoded audio is copied before this returns.
 * @param {AudioSource} source
 * @param {ReadAudioOptions} [options]
 * @returns {Promise<Sound>}
 */
export async function readAudio(source, options) {
  const given = toOptions(options, ['sampleRate', 'mono', 'decode']);
  const { mono = true } = given;
  const wanted = { sampleRate: optional(given, 'sampleRate', toRate), mono: toFlag(mono, 'mono') };
  const decode = toDecode(given.decode);
  if (isSamples(source)) {
    throw failure('DLW_INVALID', 'samples need their rate: pass {samples, sampleRate}');
  }
  if (!isAudio(source)) return readFile(source, wanted, decode);
  return outsideScope(() => takeIn(toRecording(source, 'the audio'), wanted));
}
