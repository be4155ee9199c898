/** The bytes of one file in a zip archive. */
import { quote } from '../../../errors.js';
import { readRange } from '../../sources/transfer.js';
import { LOCAL_BYTES, NO_CHECKSUM, SIGNATURES, STORED } from './directory.js';
import { inflatedSource } from './inflate.js';
import { StoredSource } from './stored.js';

/** @import { Reader } from '../../reader.js' */
/** @import { Source } from '../../sources/source.js' */
/** @import { Entry, Place } from '../format.js' */
/** @import { Member } from './directory.js' */

const DEFLATED = 8;
const ENCRYPTED_FLAG = 1;
/** Deflate needs 2 bits for each run of 258 bytes. */
const MAX_INFLATION = 1032;

/** @type {WeakMap<Member, Source>} Tensors that share a member share its source. */
const sources = new WeakMap();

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
 * @param {Source} archive
 * @param {number} start
 * @param {Member} member
 * @param {number} headBytes What comes before its data.
 * @returns {Source}
 */
function sourceOf(archive, start, member, headBytes) {
  const label = `${quote(member.name)} in ${archive.label}`;
  return member.method === DEFLATED
    ? inflatedSource(label, archive, start, member)
    : new StoredSource({ label, archive, start, member, headBytes });
}

/**
 * A member as a file of its own, for one reader. Reading it through checks it.
 * @param {Source} archive
 * @param {number} start What `findBytes` gave.
 * @param {Member} member
 * @param {{fillsGaps?: boolean}} [options] Of `inSteps`.
 */
export function memberSource(archive, start, member, options) {
  const source = sourceOf(archive, start, member, 0);
  return source.inSteps?.(options).source ?? source;
}

/**
 * Where a member's byte number `offset` is. A read from there to the end checks the member.
 * @param {Source} archive
 * @param {number} start What `findBytes` gave.
 * @param {Member} member
 * @returns {Place}
 */
export function placeIn(archive, start, member, offset = 0) {
  const source = sources.get(member) ?? sourceOf(archive, start, member, offset);
  sources.set(member, source);
  return { source, start: offset };
}

/**
 * As `placeIn`, for the only tensor of a member. Damage to a header can make that end early, where no
 * read would reach the checksum. So such a member is checked before its first read.
 * @param {Source} archive
 * @param {number} start What `findBytes` gave.
 * @param {Member} member
 * @param {Entry} entry With its place in the member.
 * @returns {Place & Pick<Entry, 'locate'>}
 */
export function placeOfOnly(archive, start, member, { start: offset, meta }) {
  const place = placeIn(archive, start, member, offset);
  if (member.crc === NO_CHECKSUM || offset + meta.nbytes === member.size) return place;
  /** @param {Reader} reader */
  const locate = async ({ transfer }) => {
    await readRange(place.source, 0, member.size, () => {}, transfer);
    return place;
  };
  return { ...place, locate };
}
