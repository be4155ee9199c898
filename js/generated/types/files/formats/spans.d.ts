/**
 * @param {string} label
 * @param {number} size Once decoded.
 * @param {Source} file
 * @param {Span[]} spans In the file's order.
 * @param {() => Decoder} [createDecoder] Without it, the bytes are only joined.
 * @returns {Source}
 */
export function spansSource(label: string, size: number, file: Source, spans: Span[], createDecoder?: () => Decoder): Source;
/**
 * Where a value's bytes are, which are not read.
 */
export type Span = {
    start: number;
    end: number;
};
/**
 * It takes the spans' bytes piece by piece.
 */
export type Decoder = (bytes: Uint8Array) => Uint8Array;
import type { Source } from '../sources/source.js';
