/** Calls a function once an object has been collected. */

/** @type {FinalizationRegistry<() => void> | undefined} */
let registry;

/**
 * @param {object} target
 * @param {() => void} finalize It must not refer to `target`.
 */
export function whenCollected(target, finalize) {
  (registry ??= new FinalizationRegistry((call) => call())).register(target, finalize, target);
}

/** @param {object} target */
export function cancelFinalizer(target) {
  registry?.unregister(target);
}
