/**
 * A read that reaches the end lets the decoder finish, and so make its own checks.
 * @param {string} label
 * @param {number} size Once decoded.
 * @param {(emit: Emit, transfer: Transfer, end: number) => Promise<void>} decode Gives `emit` all the
 *   bytes in order, and may start over. Only those before `end` are wanted.
 * @returns {Source}
 */
export function decodedSource(label: string, size: number, decode: (emit: Emit, transfer: Transfer, end: number) => Promise<void>): Source;
/**
 * It throws to stop the decoder.
 */
export type Emit = (chunk: Uint8Array, offset: number) => Promise<void>;
import type { Transfer } from '../sources/transfer.js';
import type { Source } from '../sources/source.js';
