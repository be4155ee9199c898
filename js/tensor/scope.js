/** Disposes of temporaries, and keeps results. */
import { failure, invalid, kindOf } from '../errors.js';
import { dataViews } from '../runtime/live-arrays.js';
import { dispose, own, retain, switchScope } from '../runtime/ownership.js';
import { nextSerial } from '../runtime/storage.js';
import { isDisposed } from '../runtime/view.js';
import { Tensor, viewOf } from './tensor.js';

/** @import { View } from '../runtime/view.js' */

/** `Object.values` also finds an array's named properties, but is slow. */
const LONG_ARRAY_ITEMS = 1024;

/**
 * @param {unknown[]} array
 * @returns {unknown[]} At least its items that are objects.
 */
function objectsIn(array) {
  if (array.length < LONG_ARRAY_ITEMS) return Object.values(array);
  const objects = [];
  for (let i = 0; i < array.length; i++) {
    const item = array[i];
    if (typeof item === 'object') objects.push(item);
    else if (item === undefined) return Object.values(array); // it may be sparse, and vast
  }
  return objects;
}

/**
 * @param {any} value An object, of any realm.
 * @returns {Iterable<unknown>} What it holds, if it is a container.
 */
function itemsOf(value) {
  if (Array.isArray(value)) return objectsIn(value);
  if (kindOf(value) === 'Map') return [...value.keys(), ...value.values()];
  if (kindOf(value) === 'Set') return value;
  const prototype = Object.getPrototypeOf(value);
  // An object literal's prototype has no prototype.
  return prototype === null || Object.getPrototypeOf(prototype) === null
    ? Object.values(value)
    : [];
}

/**
 * The views of the tensors that `result` holds, and those behind its `data` arrays.
 * @param {unknown} result
 */
function findViews(result) {
  /** @type {{tensors: Set<View>, arrays: Set<View>}} */
  const views = { tensors: new Set(), arrays: new Set() };
  const found = new Set([result]);
  for (const value of found) {
    if (typeof value !== 'object' || value === null) continue;
    const source = dataViews.get(value);
    if (source) views.arrays.add(source);
    else if (value instanceof Tensor) views.tensors.add(viewOf(value, 'the result'));
    else for (const item of itemsOf(value)) if (typeof item === 'object') found.add(item);
  }
  return views;
}

/**
 * Passes what `result` holds of a finished scope on to the open one.
 * @param {unknown} result
 * @param {Set<View>} owners Those made in the scope.
 * @param {number} firstSerial Of the storages allocated in it.
 */
function keep(result, owners, firstSerial) {
  /** @param {View} view */
  const isInside = ({ storage }) =>
    storage && storage.serial >= firstSerial && storage.address !== 0;
  const { tensors, arrays } = findViews(result);
  for (const view of tensors) {
    if (owners.has(view) || (isInside(view) && !isDisposed(view))) own(view);
  }
  for (const view of arrays) {
    if (isInside(view) && (!tensors.has(view) || isDisposed(view))) retain(view);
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
      if (kindOf(result) === 'Promise') Object(result).catch(() => {});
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
