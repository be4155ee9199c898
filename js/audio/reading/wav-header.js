/** Finds what a WAV file holds, and where. */
import { failure, quote } from '../../errors.js';
import * as c from '../../generated/audio/samples.js';
import { toLatin1 } from './file.js';

/** @import { Extent } from '../recording.js' */
/** @import { File } from './file.js' */

/** @typedef {Extent & {format: c.dlw_pcm_format, frameBytes: number, dataStart: number}} Wav */
/** @typedef {{codec: string}} CompressedWav */
/** @typedef {{start: number, nbytes: number}} Chunk Without its header. */

const RIFF_HEADER_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;
const MAX_CHUNKS = 4096;
/** What a writer that cannot seek leaves as a length, and RF64 where its `ds64` chunk has the real one. */
const UNKNOWN_LENGTH = 2 ** 32 - 1;

const INTEGER_CODEC = 1;
const EXTENSIBLE_CODEC = 0xfffe;
/** @type {Record<number, Record<number, keyof typeof c.dlw_pcm_encoding | undefined> | undefined>} By codec and bytes. */
const ENCODINGS = {
  [INTEGER_CODEC]: { 1: 'uint8', 2: 'int16', 3: 'int24', 4: 'int32' },
  3: { 4: 'float32', 8: 'float64' },
  6: { 1: 'alaw' },
  7: { 1: 'mulaw' },
};
/** @type {Record<number, string | undefined>} */
const COMPRESSED_CODECS = {
  0x02: 'Microsoft ADPCM',
  0x11: 'IMA ADPCM',
  0x31: 'GSM',
  0x50: 'MPEG',
  0x55: 'MP3',
  0xff: 'AAC',
  0x2000: 'AC-3',
};

/**
 * Also a file that ends before it can tell.
 * @param {string} signature
 */
export function isWav(signature) {
  return /^(RIFF|RIFX|RF64|BW64)([^]{4}WAVE|[^]{0,7}$)/.test(signature);
}

/** A file's numbers, in its byte order. */
class Header {
  /**
   * @param {File} file
   * @param {boolean} isLittleEndian
   */
  constructor(file, isLittleEndian) {
    this.file = file;
    this.isLittleEndian = isLittleEndian;
  }

  /** @param {string} fault */
  damaged(fault) {
    return failure('DLW_FORMAT', `${this.file.label} is a WAV file, but ${fault}`);
  }

  /**
   * @param {number} start
   * @param {number} nbytes
   */
  async read(start, nbytes) {
    const bytes = (await this.file.read(start, start + nbytes)).slice();
    if (bytes.length < nbytes) throw this.damaged('its header is cut short');
    const data = new DataView(bytes.buffer);
    const { isLittleEndian } = this;
    return {
      name: toLatin1(bytes.subarray(0, 4)),
      uint16: (/** @type {number} */ at) => data.getUint16(at, isLittleEndian),
      uint32: (/** @type {number} */ at) => data.getUint32(at, isLittleEndian),
      uint64: (/** @type {number} */ at) => Number(data.getBigUint64(at, isLittleEndian)),
    };
  }

  /**
   * Whether a chunk starts there, and ends by `end`.
   * @param {number} start
   * @param {number} end
   */
  async hasChunkAt(start, end) {
    if (start + CHUNK_HEADER_BYTES > Math.min(end, this.file.size)) return false;
    const { name, uint32 } = await this.read(start, CHUNK_HEADER_BYTES);
    return /^[ -~]{4}$/.test(name) && start + CHUNK_HEADER_BYTES + uint32(4) <= end;
  }

  /**
   * A byte pads a chunk of odd length, though some writers forget it.
   * @param {Chunk} chunk
   */
  async after({ start, nbytes }) {
    const end = start + nbytes;
    if (nbytes % 2 === 0) return end;
    const next = toLatin1(await this.file.read(end, end + 4));
    return /^(data|fmt |fact|LIST)$/.test(next) ? end : end + 1;
  }
}

/**
 * @param {Header} header
 * @returns {Promise<{format: Chunk, data: Chunk}>}
 */
async function findChunks(header) {
  const { size } = header.file;
  const riff = await header.read(0, RIFF_HEADER_BYTES);
  let riffEnd = CHUNK_HEADER_BYTES + riff.uint32(4);
  let longDataBytes = Infinity;
  let format;
  let data;
  let at = RIFF_HEADER_BYTES;
  for (let count = 0; !format || !data; count++) {
    if (count === MAX_CHUNKS) throw header.damaged(`over ${MAX_CHUNKS} chunks precede its sound`);
    if (data && at >= size) throw header.damaged("it has no 'fmt ' chunk");
    const { name, uint32 } = await header.read(at, CHUNK_HEADER_BYTES);
    const chunk = { start: at + CHUNK_HEADER_BYTES, nbytes: uint32(4) };
    if (name === 'fmt ') {
      format ??= chunk;
    } else if (name === 'data') {
      if (chunk.nbytes === UNKNOWN_LENGTH) chunk.nbytes = longDataBytes;
      if (chunk.nbytes === 0 && !(await header.hasChunkAt(chunk.start, riffEnd))) {
        chunk.nbytes = Infinity;
      }
      chunk.nbytes = Math.min(chunk.nbytes, size - chunk.start);
      data ??= chunk;
    } else if (name === 'ds64' && !riff.name.startsWith('RIF')) {
      const { uint64 } = await header.read(chunk.start, 16);
      riffEnd = CHUNK_HEADER_BYTES + uint64(0);
      longDataBytes = uint64(8);
    } else if (chunk.start + chunk.nbytes > size) {
      throw header.damaged(`its header is cut short, in the chunk ${quote(name)}`);
    }
    at = await header.after(chunk);
  }
  return { format, data };
}

/**
 * @param {Header} header
 * @param {Chunk} chunk
 */
async function readFormat(header, { start, nbytes }) {
  /** @param {number} needed */
  const fields = (needed) => {
    if (nbytes >= needed) return header.read(start, needed);
    throw header.damaged(`its 'fmt ' chunk has ${nbytes} bytes, not ${needed}`);
  };
  const { uint16, uint32 } = await fields(16);
  let codec = uint16(0);
  if (codec === EXTENSIBLE_CODEC) {
    // The real one starts a GUID. Big-endian writers differ on whether as 16 bits or as 32.
    const extended = await fields(40);
    codec = extended.uint16(24) || extended.uint16(26);
  }
  return {
    codec,
    channels: uint16(2),
    sampleRate: uint32(4),
    blockBytes: uint16(12),
    bits: uint16(14),
  };
}

/**
 * @param {File} file
 * @param {string} signature Its start.
 * @returns {Promise<Wav | CompressedWav>}
 */
export async function readWavHeader(file, signature) {
  const header = new Header(file, !signature.startsWith('RIFX'));
  const { format, data } = await findChunks(header);
  const { codec, channels, sampleRate, blockBytes, bits } = await readFormat(header, format);
  /** @type {(what: string, value: number, most: number) => void} */
  const requireCount = (what, value, most) => {
    if (value >= 1 && value <= most) return;
    throw header.damaged(`its ${what} is ${value}, not from 1 to ${most}`);
  };
  requireCount('sample rate', sampleRate, c.DLW_MAX_SAMPLE_RATE);
  requireCount('number of channels', channels, c.DLW_MAX_AUDIO_CHANNELS);
  if (!ENCODINGS[codec]) {
    return { codec: COMPRESSED_CODECS[codec] ?? `codec 0x${codec.toString(16)}` };
  }
  requireCount('number of bits in a sample', bits, 64);

  // Many a script writes a wrong block size, so it only counts where it is known to mean something.
  const sampleBytes = Math.ceil(bits / 8);
  const encoding = ENCODINGS[codec][sampleBytes];
  if (!encoding) return { codec: `${bits}-bit samples` };
  if (bits === 24 && blockBytes === 4 * channels) return { codec: '24-bit samples in 4 bytes' };
  const frameBytes = channels * sampleBytes;
  return {
    sampleRate,
    channels,
    length: Math.floor(data.nbytes / frameBytes),
    format: {
      encoding: c.dlw_pcm_encoding[encoding],
      channels,
      big_endian: !header.isLittleEndian,
    },
    frameBytes,
    dataStart: data.start,
  };
}
