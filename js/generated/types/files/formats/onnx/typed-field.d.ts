/**
 * A field is usually one span, but a writer may cut it into any number.
 * @param {string} label
 * @param {number} size Once decoded.
 * @param {Source} file
 * @param {Span[]} spans
 * @param {number} [varintWidth] The bytes that each varint stands for. Floats are no varints.
 */
export function fieldSource(label: string, size: number, file: Source, spans: Span[], varintWidth?: number): Source;
/**
 * It takes a field's bytes piece by piece.
 */
export type Decoder = (bytes: Uint8Array) => Uint8Array;
import type { Source } from '../../sources/source.js';
import type { Span } from './protobuf.js';
