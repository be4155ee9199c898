/**
 * @param {string} label
 * @param {Source} archive
 * @param {number} start Of the deflated bytes.
 * @param {Member} member
 */
export function inflatedSource(label: string, archive: Source, start: number, member: Member): Source;
import type { Source } from '../../sources/source.js';
import type { Member } from './directory.js';
