/**
 * The message that fills a file. A field that is absent stays undefined, even if it is repeated.
 * @param {Reader} reader
 * @param {Schema} schema
 */
export function readMessage(reader: Reader, schema: Schema): Promise<Record<string, any>>;
export const MAX_VARINT_BYTES: 10;
/**
 * Where a value's bytes are, which are not read.
 */
export type Span = {
    start: number;
    end: number;
};
export type Field = [name: string, type: "integer" | "string" | "span" | Schema, isRepeated?: boolean];
export type Schema = {
    [number: number]: Field | undefined;
};
/**
 * A message that is being read, or the packed integers of one of its fields.
 */
export type Frame = {
    end: number;
    message: Record<string, any>;
    schema: Schema;
    packed?: Field;
};
import type { Reader } from '../../reader.js';
