/**
 * Makes `scope` collect the owners from now on.
 * @param {Set<View> | undefined} scope
 * @returns {Set<View> | undefined} The one that did so far.
 */
export function switchScope(scope: Set<View> | undefined): Set<View> | undefined;
/**
 * Calls `fn` so that no scope collects what it makes. An async function does so for all that it makes
 * before its first `await`, as its caller's scope ends before it does.
 * @template Result
 * @param {() => Result} fn
 */
export function outsideScope<Result>(fn: () => Result): Result;
/**
 * Makes a view an owner if it is none yet, in the care of the open scope.
 * @param {View} view
 */
export function own(view: View): View;
/**
 * A further owner of the same elements.
 * @param {View} view Its storage is not freed.
 */
export function retain(view: View): View;
/** @param {View} view */
export function dispose(view: View): void;
/**
 * Fills a new owner, and disposes of it if that fails.
 * @param {View} view
 * @param {(view: View) => void} fill
 */
export function build(view: View, fill: (view: View) => void): View;
/**
 * Reads from a temporary owner, and disposes of it.
 * @template Result
 * @param {View} view
 * @param {(view: View) => Result} read
 */
export function consume<Result>(view: View, read: (view: View) => Result): Result;
import { View } from './view.js';
