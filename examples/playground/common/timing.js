/** How long work takes, once the browser has warmed to it. */

const ROUNDS = 4;
const ROUND_MILLISECONDS = 20;
const PAUSE_MILLISECONDS = 100;
const SLOW_MILLISECONDS = 150;

/**
 * Timers are coarse, so this repeats the work for a while.
 * @param {() => void} work
 */
function meanMilliseconds(work) {
  const start = performance.now();
  let runs = 0;
  for (; performance.now() - start < ROUND_MILLISECONDS; runs++) work();
  return (performance.now() - start) / runs;
}

/**
 * The best of a few rounds. In the pauses, the page stays responsive and the browser optimizes.
 * @param {() => void} work
 * @param {AbortSignal} signal
 * @param {number} [first] The time of a run so far. Slow work is not repeated, as it stops the page.
 */
export async function bestMilliseconds(work, signal, first = 0) {
  if (first > SLOW_MILLISECONDS) return first;
  let best = Infinity;
  for (let round = 0; round < ROUNDS; round++) {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MILLISECONDS));
    signal.throwIfAborted();
    best = Math.min(best, meanMilliseconds(work));
  }
  return best;
}
