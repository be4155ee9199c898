/** Deflated members. Each is dressed as gzip, which every engine inflates, and whose CRC it checks. */
import { failure } from '../../../errors.js';
import { readRange } from '../../sources/transfer.js';
import { decodedSource } from '../decoded.js';

/** @import { Source } from '../../sources/source.js' */
/** @import { Emit } from '../decoded.js' */
/** @import { Member } from './directory.js' */

const GZIP_HEADER = [0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 255];
/** An engine may hold all that one piece inflates to, which can be a thousand times its size. */
const PIECE_BYTES = 2 ** 16;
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

  /** @param {Emit} emit */
  constructor(emit) {
    const { readable, writable } = new DecompressionStream('gzip');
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
 * @param {string} label
 * @param {Source} archive
 * @param {number} start Of the deflated bytes.
 * @param {Member} member
 */
export function inflatedSource(label, archive, start, { size, packedSize, crc }) {
  /** @param {unknown} cause */
  const damaged = (cause) =>
    failure('DLW_FORMAT', `${label} is damaged: it does not inflate to its checksum`, { cause });
  return decodedSource(label, size, async (emit, transfer, end) => {
    // A read of the first bytes asks for as many as they should need, and only then for all.
    for (const length of new Set([Math.min(2 * end + TABLE_BYTES, packedSize), packedSize])) {
      const inflater = new Inflater(emit);
      /** @param {Uint8Array} chunk */
      const feed = async (chunk) => {
        for (let at = 0; at < chunk.length; at += PIECE_BYTES) {
          await inflater.write(new Uint8Array(chunk.subarray(at, at + PIECE_BYTES)));
          if (inflater.damage) throw damaged(inflater.damage);
        }
      };
      try {
        await inflater.write(Uint8Array.from(GZIP_HEADER));
        await readRange(archive, start, start + length, feed, transfer);
        if (length === packedSize) await feed(new Uint8Array(Uint32Array.of(crc, size).buffer));
        await inflater.end();
        if (length === packedSize && inflater.damage) throw damaged(inflater.damage);
      } finally {
        inflater.cancel();
      }
    }
  });
}
