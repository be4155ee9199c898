/** Writing .npz. As in NumPy, sizes always take zip64's form, so no size or count needs another path. */
import { invalid, quote } from '../../errors.js';
import { SEE_ZIP64, SIGNATURES, ZIP64_EXTRA } from '../formats/zip/directory.js';
import { crc32 } from './crc32.js';
import { npyHeader } from './npy.js';
import { assemble, toEntries } from './parts.js';

/** @import { Tensor } from '../../tensor/tensor.js' */

const VERSION = 45;
const UTF8_FLAG = 0x800;
/** 1 January 1980, so that the same tensors give the same file. */
const DATE = 0x21;
const MAX_NAME_BYTES = 2 ** 16 - 1;
/** Where the checksum is, in a local header and in the directory's. */
const LOCAL_CRC = 14;
const LISTED_CRC = 16;

/**
 * @param {string} widths A digit for each field: its bytes.
 * @param {number[]} values
 */
function pack(widths, values) {
  const bytes = [];
  for (let i = 0; i < values.length; i++) {
    for (let j = 0; j < Number(widths[i]); j++) bytes.push(Math.floor(values[i] / 256 ** j) % 256);
  }
  return Uint8Array.from(bytes);
}

/** @param {string} name */
function toFileName(name) {
  const bytes = new TextEncoder().encode(`${name}.npy`);
  if (bytes.length <= MAX_NAME_BYTES && !bytes.includes(0)) return bytes;
  throw invalid('a name in an .npz', `under ${MAX_NAME_BYTES - 3} bytes, with no NUL`, name);
}

/**
 * A member's local header, and its entry in the directory. Their checksums are still 0.
 * @param {Uint8Array} name
 * @param {number} size
 * @param {number} offset
 */
function headersOf(name, size, offset) {
  const shared = pack('222224442', [
    VERSION,
    UTF8_FLAG,
    0,
    0,
    DATE,
    0,
    SEE_ZIP64,
    SEE_ZIP64,
    name.length,
  ]);
  const local = pack('2288', [ZIP64_EXTRA, 16, size, size]);
  const listed = pack('22888', [ZIP64_EXTRA, 24, size, size, offset]);
  return [
    assemble([pack('4', [SIGNATURES.local]), shared, pack('2', [local.length]), name, local]),
    assemble([
      pack('42', [SIGNATURES.member, VERSION]),
      shared,
      pack('222244', [listed.length, 0, 0, 0, 0, SEE_ZIP64]),
      name,
      listed,
    ]),
  ];
}

/**
 * @param {number} count
 * @param {number} start Of the directory.
 * @param {number} end
 */
function endRecords(count, start, end) {
  const few = Math.min(count, 2 ** 16 - 1);
  const [length, offset] = [end - start, start].map((value) => Math.min(value, SEE_ZIP64));
  const last = pack('42222442', [SIGNATURES.end, 0, 0, few, few, length, offset, 0]);
  if (count === 0) return [last]; // NumPy knows an empty archive by this record coming first
  return [
    pack('4822448888', [
      SIGNATURES.end64,
      44,
      VERSION,
      VERSION,
      0,
      0,
      count,
      count,
      end - start,
      start,
    ]),
    pack('4484', [SIGNATURES.locator, 0, end, 1]),
    last,
  ];
}

/**
 * An uncompressed .npz file, as `numpy.savez` writes. Any view is written by value, row-major.
 * @param {Map<string, Tensor> | Record<string, Tensor>} tensors
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function encodeNpz(tensors) {
  let end = 0;
  const members = toEntries(tensors, 'tensors').map(([name, value]) => {
    const tensor = /** @type {Tensor} */ (value);
    const header = npyHeader(tensor, quote(name));
    const size = header.length + tensor.nbytes;
    const offset = end;
    const [local, listed] = headersOf(toFileName(name), size, offset);
    end += local.length + size;
    return { parts: [local, header, tensor], listed, offset, start: end - size, end };
  });
  const directory = members.map(({ listed }) => listed);
  const directoryEnd = directory.reduce((sum, { length }) => sum + length, end);
  const file = assemble([
    ...members.flatMap(({ parts }) => parts),
    ...directory,
    ...endRecords(members.length, end, directoryEnd),
  ]);
  const view = new DataView(file.buffer);
  let listedAt = end;
  for (const member of members) {
    const crc = crc32(file.subarray(member.start, member.end));
    view.setUint32(member.offset + LOCAL_CRC, crc, true);
    view.setUint32(listedAt + LISTED_CRC, crc, true);
    listedAt += member.listed.length;
  }
  return file;
}
