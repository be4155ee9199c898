/** A shard index, such as `model.safetensors.index.json`, which says in which file each tensor is. */
import { isObject } from '../../arguments.js';
import { quote } from '../../errors.js';
import { MAX_JSON_BYTES, parseObject } from './json.js';

/** @import { Reader } from '../reader.js' */
/** @import { Contents } from './format.js' */

/**
 * @param {Reader} reader
 * @param {Record<string, unknown>} metadata
 */
function toStrings(reader, metadata) {
  try {
    return Object.fromEntries(
      Object.entries(metadata).map(([key, value]) => [
        key,
        typeof value === 'string' ? value : JSON.stringify(value),
      ]),
    );
  } catch (cause) {
    throw reader.malformed('has metadata that is nested too deeply', { cause });
  }
}

/**
 * @param {Reader} reader
 * @returns {Promise<{shardOf: Record<string, unknown>, shards: unknown[], metadata: Record<string, string>}>}
 */
export async function readIndex(reader) {
  const expected = 'a shard index';
  const { source, signature } = reader;
  if (!/^(\xef\xbb\xbf)?\s*(\{|$)/.test(signature) || signature === '') {
    throw reader.wrongKind(expected, "it does not start with '{'");
  }
  const bytes = (source.size ?? 0) <= MAX_JSON_BYTES && (await reader.peek(0, MAX_JSON_BYTES + 1));
  if (!bytes || bytes.length > MAX_JSON_BYTES) {
    throw reader.malformed(`is over the limit of ${MAX_JSON_BYTES} bytes for ${expected}`);
  }
  const { object: index } = parseObject(reader, bytes, `is not ${expected}`);
  const { weight_map: shardOf } = index;
  const metadata = index.metadata ?? {};
  if (!isObject(shardOf)) throw reader.malformed(`is not ${expected}: it has no weight_map`);
  if (!isObject(metadata)) throw reader.malformed('has metadata that is not an object');
  const shards = new Set();
  for (const shard of Object.values(shardOf)) {
    if (!shards.has(shard)) reader.requireInside(shard);
    shards.add(shard);
  }
  return { shardOf, shards: [...shards], metadata: toStrings(reader, metadata) };
}

/**
 * The index decides: what a shard holds, and the index does not list for it, is left out.
 * @param {Awaited<ReturnType<typeof readIndex>>} index
 * @param {Contents[]} parts One for each of its shards.
 * @returns {Contents}
 */
export function applyIndex({ shardOf, shards, metadata }, parts) {
  const entries = new Map();
  const skipped = new Map();
  const absent = new Set();
  parts.forEach((part, i) => {
    for (const [name, entry] of part.entries) {
      if (shardOf[name] === shards[i]) entries.set(name, entry);
    }
    for (const [name, reason] of part.skipped ?? []) {
      if (shardOf[name] === shards[i]) skipped.set(name, reason);
    }
  });
  for (const name of Object.keys(shardOf)) {
    if (entries.has(name) || skipped.has(name)) continue;
    skipped.set(name, `the index lists it for ${quote(shardOf[name])}, which lacks it`);
    absent.add(name);
  }
  return { entries, metadata, skipped, absent };
}
