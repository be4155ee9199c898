/**
 * Checks a member's sizes, and gives the reason if its bytes cannot be read.
 * @param {Reader} reader
 * @param {Member} member
 */
export function whyUnreadable(reader: Reader, { name, flags, method, size, packedSize }: Member): string | undefined;
/**
 * Where the packed bytes start, which only the member's local header tells.
 * @param {Reader} reader
 * @param {Member} member
 */
export function findBytes(reader: Reader, { name, offset, packedSize, limit }: Member): Promise<number>;
/**
 * A member as a file of its own.
 * @param {Source} archive
 * @param {number} start What `findBytes` gave.
 * @param {Member} member
 * @returns {Source}
 */
export function memberSource(archive: Source, start: number, member: Member): Source;
/**
 * Where a member's byte number `offset` is. Stored bytes are read straight from the archive.
 * @param {Source} archive
 * @param {number} start What `findBytes` gave.
 * @param {Member} member
 * @returns {Place}
 */
export function placeIn(archive: Source, start: number, member: Member, offset?: number): Place;
import type { Reader } from '../../reader.js';
import type { Member } from './directory.js';
import type { Source } from '../../sources/source.js';
import type { Place } from '../format.js';
