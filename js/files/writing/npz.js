/** Writing .npz. As in NumPy, sizes always take zip64's form, so no size or count needs another path. */
import { invalid, quote } from '../../errors.js';
import { crc32 } from '../formats/zip/crc32.js';
import { SEE_ZIP64, SIGNATURES, STORED, ZIP64_EXTRA } from '../formats/zip/directory.js';
import { npyHeader } from './npy.js';
import { assemble, toEntries } from './parts.js';

/** @import { Tensor } from '../../tensor/tensor.js' */

const VERSION = 45;
const UTF8_FLAG = 0x800;
/** 1 January 1980, so that the same tensors give the same file. */
const [DATE, TIME] = [0x21, 0];
const MAX_NAME_BYTES = 2 ** 16 - 1;
/** Where the checksum is, in a local header and in the directory's. */
const LOCAL_CRC = 14;
const LISTED_CRC = 16;

/**
 * @param {number} width
 * @returns {(...values: number[]) => number[]} The bytes of fields of that width, lowest first.
 */
function fieldsOf(width) {
  return (...values) => {
    const bytes = [];
    for (const value of values) {
      for (let i = 0; i < width; i++) bytes.push(Math.floor(value / 256 ** i) % 256);
    }
    return bytes;
  };
}

const [u16, u32, u64] = [2, 4, 8].map(fieldsOf);

/** @param {(number[] | Uint8Array)[]} fields */
function record(...fields) {
  return assemble(fields.map((bytes) => Uint8Array.from(bytes)));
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
  const shared = record(
    u16(VERSION, UTF8_FLAG, STORED, TIME, DATE),
    u32(0, SEE_ZIP64, SEE_ZIP64), // the checksum and the two sizes
    u16(name.length),
  );
  const local = record(u16(ZIP64_EXTRA, 16), u64(size, size));
  const listed = record(u16(ZIP64_EXTRA, 24), u64(size, size, offset));
  const rest = record(u16(listed.length, 0, 0, 0), u32(0, SEE_ZIP64)); // no comment, disk or attributes
  return [
    record(u32(SIGNATURES.local), shared, u16(local.length), name, local),
    record(u32(SIGNATURES.member), u16(VERSION), shared, rest, name, listed),
  ];
}

/**
 * Disks are numbered from 0, and there is one.
 * @param {number} count
 * @param {number} start Of the directory.
 * @param {number} end
 */
function endRecords(count, start, end) {
  const few = Math.min(count, 2 ** 16 - 1);
  const place = [end - start, start].map((value) => Math.min(value, SEE_ZIP64));
  const last = record(u32(SIGNATURES.end), u16(0, 0, few, few), u32(...place), u16(0));
  if (count === 0) return [last]; // NumPy knows an empty archive by this record coming first
  const wide = record(u16(VERSION, VERSION), u32(0, 0), u64(count, count, end - start, start));
  return [
    record(u32(SIGNATURES.end64), u64(wide.length), wide),
    record(u32(SIGNATURES.locator, 0), u64(end), u32(1)),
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
