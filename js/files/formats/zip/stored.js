/** Members that are not compressed. Any range can be read, but only all of them can be checked. */
import { failure } from '../../../errors.js';
import { readWindow } from '../../sources/transfer.js';
import { crc32 } from './crc32.js';
import { NO_CHECKSUM } from './directory.js';

/** @import { Source, Steps } from '../../sources/source.js' */
/** @import { Transfer } from '../../sources/transfer.js' */
/** @import { Member } from './directory.js' */

/**
 * The checksum of a member's bytes before `end`.
 * @typedef {object} Tally
 * @property {number} end
 * @property {number} crc
 * @property {boolean} [fillsGaps] A read then also takes what it would leave out before it or at
 *   the member's end, if that costs little.
 */
/**
 * @typedef {object} Stored
 * @property {string} label
 * @property {Source} archive
 * @property {number} start Of the member's bytes.
 * @property {Member} member
 * @property {number} headBytes A read that leaves out no more than these at the start counts as whole.
 */

/** A gap costs little if it is at most this, or half of the read. */
const SMALL_GAP_BYTES = 2 ** 15;

/** A `Source`. */
export class StoredSource {
  #stored;
  #tally;

  /**
   * @param {Stored} stored
   * @param {Tally} [tally] All reads add to it. Without it, each whole read has its own.
   */
  constructor(stored, tally) {
    this.#stored = stored;
    this.#tally = tally;
    this.label = stored.label;
    this.size = stored.member.size;
    this.gapBytes = stored.archive.gapBytes;
  }

  get ignoresRanges() {
    return this.#stored.archive.ignoresRanges;
  }

  /**
   * @template Result
   * @param {(source: Source) => Promise<Result>} work
   * @returns {Promise<Result>}
   */
  hold(work) {
    /** @param {Source} archive */
    const lend = (archive) => work(new StoredSource({ ...this.#stored, archive }, this.#tally));
    return this.#stored.archive.hold?.(lend) ?? work(this);
  }

  /**
   * @param {number} first
   * @param {number} end
   * @param {(chunk: Uint8Array) => unknown} sink
   * @param {Transfer} transfer
   */
  async read(first, end, sink, transfer) {
    const { archive, start, member, headBytes } = this.#stored;
    const { size } = member;
    const isWhole = first <= headBytes && end >= size;
    const tally = this.#tally ?? (isWhole ? { end: 0, crc: 0 } : undefined);
    if (!tally || member.crc === NO_CHECKSUM) {
      return readWindow(archive, start, size, first, end, sink, transfer);
    }
    const gapBytes = tally.fillsGaps ? Math.max(SMALL_GAP_BYTES, (end - first) / 2) : 0;
    const goesOn = first <= Math.max(headBytes, tally.end + gapBytes);
    let at = goesOn ? Math.min(first, tally.end) : first;
    const stop = goesOn && tally.end < size && size - end <= gapBytes ? size : end;
    /** @param {Uint8Array} chunk */
    const receive = (chunk) => {
      if (at <= tally.end && tally.end < at + chunk.length) {
        tally.crc = crc32(chunk.subarray(tally.end - at), tally.crc);
        tally.end = at + chunk.length;
      }
      const wanted = chunk.subarray(Math.max(first - at, 0), Math.max(end - at, 0));
      at += chunk.length;
      return wanted.length > 0 && sink(wanted);
    };
    await readWindow(archive, start, size, at, stop, receive, transfer);
    if (tally.end === size && tally.crc !== member.crc) {
      throw failure('DLW_FORMAT', `${this.label} is damaged: its bytes do not match its checksum`);
    }
  }

  /** @returns {Steps} */
  inSteps({ fillsGaps = false } = {}) {
    const tally = { end: 0, crc: 0, fillsGaps };
    const source = new StoredSource(this.#stored, tally);
    /** @param {Transfer} transfer */
    const finish = async (transfer) => {
      if (this.#stored.member.crc === NO_CHECKSUM || tally.end === this.size) return;
      await source.read(tally.end, this.size, () => {}, transfer);
    };
    return { source, finish };
  }
}
