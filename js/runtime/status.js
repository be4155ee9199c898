/** Turns C's failures into errors. */
import { failure } from '../errors.js';
import { dlw_error, dlw_status } from '../generated/core/exchange.js';
import { readText } from './linear-memory.js';
import { maxMemoryBytes, runtime } from './module.js';

/** @param {number} status */
function errorOf(status) {
  const { core, error } = runtime();
  const [name] = Object.entries(dlw_status).find(([, value]) => value === status) ?? [''];
  const code = /** @type {import('../errors.js').ErrorCode} */ (`DLW_${name.toUpperCase()}`);
  const advice =
    code === 'DLW_NO_MEMORY'
      ? ` (liveBytes ${core.live_bytes()}, maxMemory ${maxMemoryBytes()}). Tensors are ` +
        'collected only between tasks: in a loop that never yields, use dispose() or scope()'
      : '';
  return failure(code, readText(error, dlw_error.sizeof) + advice);
}

/** @param {number} status What an export returned. */
export function check(status) {
  if (status !== dlw_status.ok) throw errorOf(status);
}

/**
 * @param {number} pointer What an allocating primitive returned.
 * @returns {number} The address.
 */
export function requireAllocated(pointer) {
  if (pointer === 0) throw errorOf(dlw_status.no_memory);
  return pointer >>> 0;
}
