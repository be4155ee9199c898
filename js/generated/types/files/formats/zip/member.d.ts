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
 * A member as a file of its own, for one reader. Reading it through checks it.
 * @param {Source} archive
 * @param {number} start What `findBytes` gave.
 * @param {Member} member
 * @param {{fillsGaps?: boolean}} [options] Of `inSteps`.
 */
export function memberSource(archive: Source, start: number, member: Member, options?: {
    fillsGaps?: boolean;
}): Source;
/**
 * Where a member's byte number `offset` is. A read from there to the end checks the member.
 * @param {Source} archive
 * @param {number} start What `findBytes` gave.
 * @param {Member} member
 * @returns {Place}
 */
export function placeIn(archive: Source, start: number, member: Member, offset?: number): Place;
/**
 * As `placeIn`, for the only tensor of a member. Damage to a header can make that end early, where no
 * read would reach the checksum. So such a member is checked before its first read.
 * @param {Source} archive
 * @param {number} start What `findBytes` gave.
 * @param {Member} member
 * @param {Entry} entry With its place in the member.
 * @returns {Place & Pick<Entry, 'locate'>}
 */
export function placeOfOnly(archive: Source, start: number, member: Member, { start: offset, meta }: Entry): Place & Pick<Entry, "locate">;
import type { Reader } from '../../reader.js';
import type { Member } from './directory.js';
import type { Source } from '../../sources/source.js';
import type { Place } from '../format.js';
import type { Entry } from '../format.js';
