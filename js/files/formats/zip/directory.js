/** The directory at the end of a zip archive, as PKWARE's APPNOTE describes it. */
import { quote } from '../../../errors.js';
import { sizeOf } from '../../sources/size.js';
import { Scanner } from '../scanner.js';

/** @import { Reader } from '../../reader.js' */

/**
 * @typedef {object} Member
 * @property {string} name
 * @property {number} flags
 * @property {number} method
 * @property {number} crc
 * @property {number} size
 * @property {number} packedSize
 * @property {number} offset Of its local header, which its bytes follow.
 * @property {number} limit Where the next thing in the archive starts.
 */

export const SIGNATURES = {
  local: 0x04034b50,
  member: 0x02014b50,
  end: 0x06054b50,
  end64: 0x06064b50,
  locator: 0x07064b50,
};
export const LOCAL_BYTES = 30;
/** The method that does not compress. */
export const STORED = 0;
/** PyTorch can be told to write this in place of every checksum. */
export const NO_CHECKSUM = 0;
/** In a field of 32 bits, it says that the value is in the extra field of this id. */
export const SEE_ZIP64 = 2 ** 32 - 1;
export const ZIP64_EXTRA = 1;
const END_BYTES = 22;
const END64_BYTES = 56;
const LOCATOR_BYTES = 20;
const MAX_COMMENT_BYTES = 2 ** 16 - 1;
const MAX_MEMBERS = 2 ** 20;

/** @type {WeakMap<Reader, Promise<Member[]>>} Two formats ask, to tell which of them a file has. */
const directories = new WeakMap();

/**
 * Only a comment follows the last record. One that ends the file exactly beats a lookalike inside it.
 * @param {Reader} reader
 */
async function findEnd(reader) {
  const size = await sizeOf(reader);
  const start = Math.max(size - LOCATOR_BYTES - END_BYTES - MAX_COMMENT_BYTES, 0);
  const tail = await reader.take(start, size);
  const view = new DataView(tail.buffer, tail.byteOffset, tail.length);
  let found;
  for (let at = tail.length - END_BYTES; at >= 0; at--) {
    if (view.getUint32(at, true) !== SIGNATURES.end) continue;
    if (at + END_BYTES + view.getUint16(at + END_BYTES - 2, true) === tail.length) {
      return start + at;
    }
    found ??= start + at;
  }
  if (found !== undefined) return found;
  throw reader.malformed('is truncated: the directory at the end of its zip archive is missing');
}

/**
 * Reads the record at `start`, if it has that signature.
 * @template Result
 * @param {Reader} reader
 * @param {number} start
 * @param {number} signature
 * @param {(scanner: Scanner) => Result} read
 */
function readRecord(reader, start, signature, read) {
  const scanner = new Scanner(reader, start);
  return scanner.once(() => (scanner.uint32() === signature ? read(scanner) : undefined));
}

/** @param {Reader} reader */
async function findDirectory(reader) {
  const end = await findEnd(reader);
  const locator = Math.max(end - LOCATOR_BYTES, 0);
  const end64 = await readRecord(reader, locator, SIGNATURES.locator, (scanner) => {
    scanner.skip(4);
    return scanner.uint64();
  });
  // Offsets count from an archive's own start, so those of a later one lead into the first.
  const own = locator - END64_BYTES;
  if (Number(end64) < own && (await readRecord(reader, own, SIGNATURES.end64, () => true))) {
    throw reader.malformed(
      'is several zip archives in a row, as a .distcp file of torch.distributed.checkpoint is',
    );
  }
  const [place, signature, skipped, width] =
    end64 === undefined
      ? /** @type {const} */ ([end, SIGNATURES.end, 8, 'uint32'])
      : /** @type {const} */ ([end64, SIGNATURES.end64, 36, 'uint64']);
  const directory = await readRecord(reader, place, signature, (scanner) => {
    scanner.skip(skipped);
    return { length: scanner[width](), start: scanner[width]() };
  });
  if (directory && directory.start + directory.length === place) return directory;
  throw reader.malformed('is damaged: its zip directory is not where it says');
}

/**
 * @param {Scanner} scanner
 * @param {number} end Of the extra fields.
 * @param {Member} member
 */
function readExtras(scanner, end, member) {
  while (scanner.position + 4 <= end) {
    const id = scanner.uint16();
    const next = scanner.uint16() + scanner.position;
    for (const key of /** @type {const} */ (['size', 'packedSize', 'offset'])) {
      if (id === ZIP64_EXTRA && member[key] === SEE_ZIP64) member[key] = scanner.uint64();
    }
    scanner.skip(next - scanner.position);
  }
}

/**
 * @param {Scanner} scanner
 * @returns {Member}
 */
function readMember(scanner) {
  if (scanner.uint32() !== SIGNATURES.member) {
    throw scanner.reader.malformed(`has a damaged zip directory before byte ${scanner.position}`);
  }
  scanner.skip(4); // versions
  const [flags, method] = [scanner.uint16(), scanner.uint16()];
  scanner.skip(4); // time and date
  const [crc, packedSize, size] = [scanner.uint32(), scanner.uint32(), scanner.uint32()];
  const [nameBytes, extraBytes, commentBytes] = [
    scanner.uint16(),
    scanner.uint16(),
    scanner.uint16(),
  ];
  scanner.skip(8); // disk and attributes
  const offset = scanner.uint32();
  const name = scanner.text(nameBytes);
  const member = { name, flags, method, crc, size, packedSize, offset, limit: 0 };
  const end = scanner.position + extraBytes;
  readExtras(scanner, end, member);
  scanner.skip(end + commentBytes - scanner.position);
  return member;
}

/** @param {Reader} reader */
async function readMembers(reader) {
  const { start, length } = await findDirectory(reader);
  const scanner = new Scanner(reader, start);
  /** @type {Member[]} */
  const members = [];
  await scanner.repeat(() => {
    if (members.length > MAX_MEMBERS) throw reader.overLimit('files in its zip', MAX_MEMBERS);
    return scanner.position < start + length && members.push(readMember(scanner)) > 0;
  });
  members.sort((a, b) => a.offset - b.offset);
  members.forEach((member, i) => {
    member.limit = members[i + 1]?.offset ?? start;
    if (member.offset + LOCAL_BYTES + member.packedSize > member.limit) {
      throw reader.malformed(`is damaged: ${quote(member.name)} overlaps what follows it`);
    }
  });
  return members;
}

/** @param {Reader} reader */
export function isZip(reader) {
  return /^PK(\x03\x04|\x05\x06)/.test(reader.signature);
}

/**
 * In the order of their bytes, which lie apart.
 * @param {Reader} reader
 */
export function membersOf(reader) {
  const members = directories.get(reader) ?? readMembers(reader);
  directories.set(reader, members);
  return members;
}
