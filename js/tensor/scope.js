/** Disposes of temporaries, and keeps results. */
import { failure, invalid } from '../errors.js';
import { dataViews } from '../runtime/bytes.js';
import { nextSerial } from '../runtime/storage.js';
import { dispose, isDisposed, own, switchScope, View } from '../runtime/view.js';
import { Tensor, viewOf } from './tensor.js';

/**
 * @param {object} value
 * @returns {Iterable<unknown>} What it holds, if it is a container.
 */
function itemsOf(value) {
  if (Array.isArray(value)) return Object.values(value);
  if (value instanceof Map) return [...value.keys(), ...value.values()];
  if (value instanceof Set) return value;
  const prototype = Object.getPrototypeOf(value);
  // An object literal's prototype has no prototype, in any realm.
  return prototype === null || Object.getPrototypeOf(prototype) === null
    ? Object.values(value)
    : [];
}

/**
 * Passes what `result` holds of a finished scope on to the open one.
 * @param {unknown} result
 * @param {Set<View>} owners Those made in the scope.
 * @param {number} firstSerial Of the storages allocated in it.
 */
function keep(result, owners, firstSerial) {
  /** @param {View} view */
  const isInside = (view) => view.storage !== undefined && view.storage.serial >= firstSerial;
  const found = new Set([result]);
  for (const value of found) {
    if (typeof value !== 'object' || value === null) continue;
    const source = dataViews.get(value);
    if (source) {
      if (!isInside(source) || source.storage?.address === 0) continue;
      own(new View(source.ndim, source.dims, source.offset, source));
    } else if (value instanceof Tensor) {
      const view = viewOf(value, 'the result');
      if (owners.has(view) || (isInside(view) && !isDisposed(view))) own(view);
    } else {
      for (const item of itemsOf(value)) if (typeof item === 'object') found.add(item);
    }
  }
}

/**
 * Calls `fn`, and disposes of every owner made meanwhile, also on a throw. It spares the tensors and
 * `data` arrays that `fn` returns: alone, or at any depth in arrays, Maps, Sets and plain objects.
 * @template Result
 * @param {() => Result} fn Synchronous.
 * @returns {Result}
 */
export function scope(fn) {
  if (typeof fn !== 'function') throw invalid("scope's argument", 'a function', fn);
  /** @type {Set<View>} */
  const owners = new Set();
  const firstSerial = nextSerial();
  const enclosing = switchScope(owners);
  try {
    const result = fn();
    if (typeof Object(result).then === 'function') {
      // The rest of `fn` will find its tensors disposed of. The error below is the one that counts.
      if (result instanceof Promise) result.catch(() => {});
      throw failure(
        'DLW_INVALID',
        'scope() cannot wait for a promise: await outside it, or use dispose()',
      );
    }
    switchScope(enclosing);
    keep(result, owners, firstSerial);
    return result;
  } finally {
    switchScope(enclosing);
    owners.forEach(dispose);
  }
}
