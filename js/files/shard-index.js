/** A `.safetensors.index.json`, which says in which file beside it each tensor is. */
import { isObject } from '../arguments.js';
import { quote } from '../errors.js';
import { Head } from './head.js';
import { MAX_HEADER_BYTES, parseObject, readSafetensorsHeader } from './safetensors-header.js';

/** @import { Entry } from './entry.js' */
/** @import { Contents } from './safetensors-header.js' */
/** @import { Source } from './source.js' */

const SHARDS_AT_ONCE = 4;

/** @param {Source} source */
export function isShardIndex(source) {
  return /\.json$/i.test(source.name ?? '');
}

/**
 * An index must not lead out of its folder, on any system.
 * @param {unknown} name
 * @returns {name is string}
 */
function isPlainFileName(name) {
  return typeof name === 'string' && !/^\.*$|[/\\:\p{Cc}\p{Cs}]/u.test(name);
}

/** @param {Head} head */
async function readIndex(head) {
  const expected = 'a shard index';
  if (!/^(\xef\xbb\xbf)?\s*(\{|$)/.test(head.signature) || head.bytes.length === 0) {
    throw head.stranger(expected, "it does not start with '{'");
  }
  if ((head.source.size ?? 0) <= MAX_HEADER_BYTES) await head.extend(MAX_HEADER_BYTES + 1);
  if ((head.source.size ?? head.bytes.length) > MAX_HEADER_BYTES) {
    throw head.malformed(`is over the limit of ${MAX_HEADER_BYTES} bytes for ${expected}`);
  }
  const { object: index } = parseObject(head, head.bytes, `is not ${expected}`);
  const { weight_map: shardOf } = index;
  const metadata = index.metadata ?? {};
  if (!isObject(shardOf)) throw head.malformed(`is not ${expected}: it has no weight_map`);
  if (!isObject(metadata)) throw head.malformed('has metadata that is not an object');
  const shards = [...new Set(Object.values(shardOf))].map((shard) => {
    if (isPlainFileName(shard)) return shard;
    throw head.malformed(`names the shard ${quote(shard)}, which is not a plain file name`);
  });
  try {
    const strings = Object.entries(metadata).map(([key, value]) => [
      key,
      typeof value === 'string' ? value : JSON.stringify(value),
    ]);
    return { shardOf, shards, metadata: Object.fromEntries(strings) };
  } catch (cause) {
    throw head.malformed('has metadata that is nested too deeply', { cause });
  }
}

/**
 * Reads headers a few at a time. The first failure stops the others, which are waited for.
 * @param {Head} index
 * @param {string[]} names
 * @param {AbortController} controller Of the index's transfer.
 */
async function readShards({ source, transfer }, names, controller) {
  /** @type {Map<string, Entry>[]} */
  const shards = [];
  const queue = names.entries();
  const work = async () => {
    for (const [i, name] of queue) {
      const shard = await /** @type {NonNullable<Source['sibling']>} */ (source.sibling).call(
        source,
        name,
      );
      const head = await new Head(shard, { ...transfer, onProgress: undefined }).extend();
      shards[i] = (await readSafetensorsHeader(head)).entries;
    }
  };
  await Promise.all(
    Array.from({ length: SHARDS_AT_ONCE }, () => work().catch((error) => controller.abort(error))),
  );
  controller.signal.throwIfAborted();
  return shards;
}

/**
 * @param {Head} head
 * @param {AbortController} controller Of its transfer.
 * @returns {Promise<Contents>}
 */
export async function readShardIndex(head, controller) {
  const { shardOf, shards, metadata } = await readIndex(head);
  const entries = new Map();
  for (const [i, shard] of (await readShards(head, shards, controller)).entries()) {
    for (const [name, entry] of shard) {
      if (!Object.hasOwn(shardOf, name) || shardOf[name] !== shards[i]) {
        throw head.malformed(
          `does not list ${quote(name)} for ${quote(shards[i])}, which holds it`,
        );
      }
      entries.set(name, entry);
    }
  }
  const missing = Object.keys(shardOf).find((name) => !entries.has(name));
  if (missing !== undefined) {
    throw head.malformed(`lists ${quote(missing)} for ${quote(shardOf[missing])}, which lacks it`);
  }
  return { entries, metadata };
}
