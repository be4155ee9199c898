/**
 * @param {Reader} reader
 * @returns {Promise<{shardOf: Record<string, unknown>, shards: unknown[], metadata: Record<string, string>}>}
 */
export function readIndex(reader: Reader): Promise<{
    shardOf: Record<string, unknown>;
    shards: unknown[];
    metadata: Record<string, string>;
}>;
/**
 * The index decides: what a shard holds, and the index does not list for it, is left out.
 * @param {Awaited<ReturnType<typeof readIndex>>} index
 * @param {Contents[]} parts One for each of its shards.
 * @returns {Contents}
 */
export function applyIndex({ shardOf, shards, metadata }: Awaited<ReturnType<typeof readIndex>>, parts: Contents[]): Contents;
import type { Reader } from '../reader.js';
import type { Contents } from './format.js';
