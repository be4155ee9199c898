/** Deflated members. Each is framed as gzip, so that the engine checks its CRC as it inflates. */
import { failure } from '../../../errors.js';
import { readRange } from '../../sources/transfer.js';
import { decodedSource } from '../decoded.js';
import { NO_CHECKSUM } from './directory.js';

/** @import { Source } from '../../sources/source.js' */
/** @import { Emit } from '../decoded.js' */
/** @import { Member } from './directory.js' */

const GZIP_HEADER = [0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 255];
/** An engine may hold all that one piece inflates to, which can be a thousand times its size. */
const PIECE_BYTES = 2 ** 14;
/** More than the code tables that come before the first inflated byte. */
const TABLE_BYTES = 512;

/** Writes and reads in turn, so that a slow `emit` holds back the input. */
class Inflater {
  #writer;
  #reader;
  #next;
  #emit;
  #offset = 0;
  /** @type {unknown} What the stream failed with, unless it was `emit` that threw. */
  damage;

  /**
   * @param {'gzip' | 'deflate-raw'} format
   * @param {Emit} emit
   */
  constructor(format, emit) {
    const { readable, writable } = new DecompressionStream(format);
    this.#writer = writable.getWriter();
    this.#reader = readable.getReader();
    this.#emit = emit;
    this.#next = this.#read();
  }

  /** @returns {Promise<{value?: Uint8Array}>} With no value at the end, or after damage. */
  #read() {
    return this.#reader.read().catch((cause) => {
      this.damage = cause;
      return {};
    });
  }

  /**
   * Emits what is inflated until `until` settles, or to the end.
   * @param {Promise<void>[]} until
   */
  async #drain(...until) {
    for (;;) {
      const value = (await Promise.race([this.#next, ...until]))?.value;
      if (!value) return;
      this.#next = this.#read();
      this.#offset += value.length;
      await this.#emit(value, this.#offset - value.length);
    }
  }

  /** @param {Uint8Array<ArrayBuffer>} bytes They are kept. */
  write(bytes) {
    return this.#drain(this.#writer.write(bytes).catch(ignore));
  }

  end() {
    this.#writer.close().catch(ignore);
    return this.#drain();
  }

  cancel() {
    this.#reader.cancel().catch(ignore);
  }
}

/** A stream fails on both its sides, and reading reports it. */
function ignore() {}

/**
 * A copy of some deflated bytes, with gzip's header before the first and its trailer after the last.
 * A small member is then one write, which saves Node two trips to its thread pool.
 * @param {Uint8Array} bytes
 * @param {number} offset
 * @param {Member} member
 */
function frame(bytes, offset, { size, packedSize, crc }) {
  if (crc === NO_CHECKSUM) return new Uint8Array(bytes);
  const header = offset === 0 ? GZIP_HEADER : [];
  const trailer = offset + bytes.length === packedSize ? [crc, size] : [];
  const piece = new Uint8Array(header.length + bytes.length + 4 * trailer.length);
  piece.set(header);
  piece.set(bytes, header.length);
  piece.set(new Uint8Array(Uint32Array.from(trailer).buffer), header.length + bytes.length);
  return piece;
}

/**
 * @param {string} label
 * @param {Source} archive
 * @param {number} start Of the deflated bytes.
 * @param {Member} member
 */
export function inflatedSource(label, archive, start, member) {
  const { size, packedSize, crc } = member;
  /** @param {Inflater} inflater */
  const check = ({ damage: cause }) => {
    const problem = 'is damaged: it does not inflate to its checksum';
    if (cause) throw failure('DLW_FORMAT', `${label} ${problem}`, { cause });
  };
  return decodedSource(label, size, async (emit, transfer, end) => {
    // A read of the first bytes asks for as many as they should need, and only then for all.
    for (const length of new Set([Math.min(2 * end + TABLE_BYTES, packedSize), packedSize])) {
      const inflater = new Inflater(crc === NO_CHECKSUM ? 'deflate-raw' : 'gzip', emit);
      /** @type {(chunk: Uint8Array, offset: number) => Promise<void>} */
      const feed = async (chunk, offset) => {
        for (let at = 0; at < chunk.length; at += PIECE_BYTES) {
          await inflater.write(frame(chunk.subarray(at, at + PIECE_BYTES), offset + at, member));
          check(inflater);
        }
      };
      try {
        await readRange(archive, start, start + length, feed, transfer);
        await inflater.end();
        if (length === packedSize) check(inflater);
      } finally {
        inflater.cancel();
      }
    }
  });
}
