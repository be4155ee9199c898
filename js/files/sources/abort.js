/** Waiting that an abort ends. */

/** @type {WeakMap<AbortSignal, Set<() => void>>} */
const followers = new WeakMap();

/** @this {AbortSignal} */
function tellFollowers() {
  followers.get(this)?.forEach((call) => call());
}

/**
 * Calls `call` at an abort, or at once after one. A signal gets one listener, however many follow it, since Node warns of
 * more than ten.
 * @param {AbortSignal} signal
 * @param {() => void} call
 * @returns {() => void} Stops following.
 */
export function onAbort(signal, call) {
  if (signal.aborted) call();
  const calls = followers.get(signal) ?? new Set();
  followers.set(signal, calls.add(call));
  if (calls.size === 1) signal.addEventListener('abort', tellFollowers);
  return () => {
    calls.delete(call);
    if (calls.size === 0) signal.removeEventListener('abort', tellFollowers);
  };
}

/**
 * Settles as `promise` does, or at an abort, which a caller's own `fetch` may not notice.
 * @template Result
 * @param {Promise<Result>} promise
 * @param {AbortSignal} signal
 * @returns {Promise<Result>}
 */
export function untilAborted(promise, signal) {
  return new Promise((resolve, reject) => {
    promise.then(resolve, reject).finally(onAbort(signal, () => reject(signal.reason)));
  });
}

/**
 * @param {number} ms
 * @param {AbortSignal} signal
 */
export async function sleep(ms, signal) {
  let timer;
  try {
    await untilAborted(new Promise((resolve) => (timer = setTimeout(resolve, ms))), signal);
  } finally {
    clearTimeout(timer);
  }
}
