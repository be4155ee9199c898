/** The bytes of one file in a zip archive. */
import { quote } from '../../../errors.js';
import { LOCAL_BYTES, SIGNATURES, STORED } from './directory.js';
import { inflatedSource } from './inflate.js';

/** @import { Reader } from '../../reader.js' */
/** @import { Source } from '../../sources/source.js' */
/** @import { Place } from '../format.js' */
/** @import { Member } from './directory.js' */

const DEFLATED = 8;
const ENCRYPTED_FLAG = 1;
/** Deflate needs 2 bits for each run of 258 bytes. */
const MAX_INFLATION = 1032;

/**
 * Checks a member's sizes, and gives the reason if its bytes cannot be read.
 * @param {Reader} reader
 * @param {Member} member
 */
export function whyUnreadable(reader, { name, flags, method, size, packedSize }) {
  if (flags & ENCRYPTED_FLAG) return 'it is encrypted';
  if (method !== STORED && method !== DEFLATED) {
    return `it is compressed by zip method ${method}, and only deflate is read`;
  }
  if (method === STORED ? size === packedSize : size <= MAX_INFLATION * packedSize) {
    return undefined;
  }
  throw reader.malformed(
    `is damaged: ${packedSize} bytes cannot hold the ${size} of ${quote(name)}`,
  );
}

/**
 * Where the packed bytes start, which only the member's local header tells.
 * @param {Reader} reader
 * @param {Member} member
 */
export async function findBytes(reader, { name, offset, packedSize, limit }) {
  const header = await reader.take(offset, offset + LOCAL_BYTES);
  const view = new DataView(header.buffer, header.byteOffset);
  const start = offset + LOCAL_BYTES + view.getUint16(26, true) + view.getUint16(28, true);
  if (view.getUint32(0, true) === SIGNATURES.local && start + packedSize <= limit) return start;
  throw reader.malformed(`has a damaged zip header for ${quote(name)}`);
}

/**
 * A member as a file of its own.
 * @param {Source} archive
 * @param {number} start What `findBytes` gave.
 * @param {Member} member
 * @returns {Source}
 */
export function memberSource(archive, start, member) {
  const { name, size, method } = member;
  const label = `${quote(name)} in ${archive.label}`;
  if (method === DEFLATED) return inflatedSource(label, archive, start, member);
  return {
    label,
    size,
    read: (first, end, sink, transfer) =>
      archive.read(start + Math.min(first, size), start + Math.min(end, size), sink, transfer),
  };
}

/**
 * Where a member's byte number `offset` is. Stored bytes are read straight from the archive.
 * @param {Source} archive
 * @param {number} start What `findBytes` gave.
 * @param {Member} member
 * @returns {Place}
 */
export function placeIn(archive, start, member, offset = 0) {
  return member.method === STORED
    ? { source: archive, start: start + offset }
    : { source: memberSource(archive, start, member), start: offset };
}
