/** Which views keep a storage from being freed, and the scopes that dispose of them. */
import { dropOwner } from './storage.js';
import { BORROWER, DISPOSED, OWNER, View } from './view.js';

/** @type {Set<View> | undefined} */
let openScope;

/**
 * Makes `scope` collect the owners from now on.
 * @param {Set<View> | undefined} scope
 * @returns {Set<View> | undefined} The one that did so far.
 */
export function switchScope(scope) {
  const previous = openScope;
  openScope = scope;
  return previous;
}

/**
 * Calls `fn` so that no scope collects what it makes. An async function does so for all that it makes
 * before its first `await`, as its caller's scope ends before it does.
 * @template Result
 * @param {() => Result} fn
 */
export function outsideScope(fn) {
  const enclosing = switchScope(undefined);
  try {
    return fn();
  } finally {
    switchScope(enclosing);
  }
}

/**
 * Makes a view an owner if it is none yet, in the care of the open scope.
 * @param {View} view
 */
export function own(view) {
  if (view.role === BORROWER && view.storage) view.storage.owners++;
  view.role = OWNER;
  view.scope?.delete(view);
  view.scope = openScope?.add(view);
  return view;
}

/**
 * A further owner of the same elements.
 * @param {View} view Its storage is not freed.
 */
export function retain(view) {
  return own(new View(view.ndim, view.dims, view.offset, view));
}

/** @param {View} view */
export function dispose(view) {
  if (view.role === OWNER) dropOwner(view.storage);
  view.role = DISPOSED;
  view.scope?.delete(view);
  view.scope = undefined;
}

/**
 * Fills a new owner, and disposes of it if that fails.
 * @param {View} view
 * @param {(view: View) => void} fill
 */
export function build(view, fill) {
  try {
    fill(view);
    return view;
  } catch (error) {
    dispose(view);
    throw error;
  }
}

/**
 * Reads from a temporary owner, and disposes of it.
 * @template Result
 * @param {View} view
 * @param {(view: View) => Result} read
 */
export function consume(view, read) {
  try {
    return read(view);
  } finally {
    dispose(view);
  }
}
