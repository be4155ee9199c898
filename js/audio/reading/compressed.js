/** Hands compressed sound to the caller's decoder, or to the page's. */
import { failure } from '../../errors.js';
import { toRecording } from '../recording.js';

/** @import { Audio, Recording } from '../recording.js' */
/** @import { File } from './file.js' */

/** @typedef {(bytes: Uint8Array<ArrayBuffer>) => Audio | PromiseLike<Audio>} Decode */

export const SIGNATURE_BYTES = 64;
const PAGE_RATE = 48000;

/** @type {[RegExp, string][]} How each starts, as Latin-1. */
const FORMATS = [
  [/^\xff[\xf0\xf1\xf8\xf9]/, 'an AAC file'],
  [/^(ID3|\xff[\xe2-\xe7\xf2-\xf7\xfa-\xfd])/, 'an MP3 file'],
  [/^OggS[^]*OpusHead/, 'an Ogg Opus file'],
  [/^OggS[^]*vorbis/, 'an Ogg Vorbis file'],
  [/^OggS/, 'an Ogg file'],
  [/^fLaC/, 'a FLAC file'],
  [/^[^]{4}ftyp/, 'an MP4 or M4A file'],
  [/^\x1a\x45\xdf\xa3/, 'a WebM or Matroska file'],
  [/^FORM[^]{4}AIF/, 'an AIFF file'],
  [/^caff/, 'a CAF file'],
  [/^#!AMR/, 'an AMR file'],
  [/^\.snd/, 'an AU file'],
  [/^riff/, 'a Wave64 file'],
  [/^NIST_1A/, 'a NIST SPHERE file'],
  [/^\x30\x26\xb2\x75/, 'a WMA file'],
];

/** @type {[RegExp, string][]} What a download leaves in place of a file. */
const MISTAKES = [
  [/^$/, 'empty'],
  [/^version https:/, "a Git LFS pointer: fetch the real file with 'git lfs pull'"],
  [/^\s*<(!doctype|html|\?xml)/i, 'a web page, such as an error, and not sound'],
];

/**
 * What a file that is no WAV file is, such as 'an MP3 file'.
 * @param {File} file
 * @param {string} signature
 */
export function describeFormat({ label }, signature) {
  const mistake = MISTAKES.find(([pattern]) => pattern.test(signature));
  if (mistake) throw failure('DLW_FORMAT', `${label} is ${mistake[1]}`);
  return FORMATS.find(([pattern]) => pattern.test(signature))?.[1] ?? 'in no known format of sound';
}

/**
 * @param {number} sampleRate
 * @returns {Decode | undefined}
 */
function decoderOfPage(sampleRate) {
  const { OfflineAudioContext } = globalThis;
  if (!OfflineAudioContext) return undefined;
  try {
    const context = new OfflineAudioContext(1, 1, sampleRate);
    return (bytes) => context.decodeAudioData(bytes.buffer);
  } catch {
    // Browsers refuse very low and very high rates, which our own resampling then reaches.
    return sampleRate === PAGE_RATE ? undefined : decoderOfPage(PAGE_RATE);
  }
}

/**
 * @param {File} file
 * @param {string} format In words.
 * @param {{decode?: Decode, sampleRate?: number}} options
 * @returns {Promise<Recording>}
 */
export async function decodeCompressed(file, format, { decode, sampleRate = PAGE_RATE }) {
  const decoder = decode ?? decoderOfPage(sampleRate);
  if (!decoder) {
    throw failure(
      'DLW_UNSUPPORTED',
      `${file.label} is ${format}, and only uncompressed WAV files are read here: pass {decode}, such as the package audio-decode`,
    );
  }
  // A copy, since decoders may transfer it or look at its whole buffer.
  const bytes = (await file.read(0, file.size)).slice();
  let audio;
  try {
    audio = await decoder(bytes);
    if (Object(audio).channelData?.length === 0) throw new Error('it found no sound');
  } catch (cause) {
    const who = decode ? 'decode()' : 'this browser';
    const message = `${file.label} is ${format}, and ${who} could not decode it (${cause})`;
    throw failure('DLW_FORMAT', message, { cause });
  }
  return toRecording(audio, "decode's result");
}
