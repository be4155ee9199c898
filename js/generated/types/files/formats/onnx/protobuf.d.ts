/**
 * The message that fills a file. A field that is absent stays undefined, even if it is repeated.
 * @param {Reader} reader
 * @param {Schema} schema
 */
export function readMessage(reader: Reader, schema: Schema): Promise<Record<string, any>>;
export const MAX_VARINT_BYTES: 10;
/**
 * A `'span'` says where a field's bytes are. A `'varint span'` does so for each of its integers.
 */
export type Field = [name: string, type: "integer" | "string" | "span" | "varint span" | Schema, isRepeated?: boolean];
export type Shortcuts = {
    /**
     * Once it is, the rest of the message is passed over.
     */
    isComplete?: ((message: any) => boolean) | undefined;
    /**
     * Of a repeated message that has been read. One
     * that is not is dropped, and counts as one field.
     */
    isWanted?: ((message: any) => boolean) | undefined;
};
export type Schema = {
    [number: number]: Field | undefined;
} & Shortcuts;
/**
 * A message that is being read, or the packed integers of one of its fields.
 */
export type Frame = {
    end: number;
    message: Record<string, any>;
    schema: Schema;
    packed?: Field | undefined;
    /**
     * The repeated field whose last item the message is.
     */
    list?: unknown[] | undefined;
    /**
     * The counts when it started.
     */
    before?: Counts | undefined;
};
export type Counts = {
    fields: number;
    messages: number;
};
import type { Reader } from '../../reader.js';
