/**
 * What we ask of the garbage collector: to say when an object has gone, and to run in time. It cannot
 * see into linear memory, so it would let forgotten tensors fill it. Ballast, an untouched ArrayBuffer
 * that costs no real memory, makes it run.
 */
import { maxMemoryBytes, runtime } from './module.js';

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

/** With room to spare, less growth than this is not worth a collection. */
const MIN_GROWTH_BYTES = 3 * 2 ** 24;
/** V8 starts a collection for about this much new memory outside its heap. */
const MIN_BALLAST_BYTES = 2 ** 26;
const MAX_BALLAST_BYTES = 2 ** 30;

/** @type {WeakMap<object, object>} */
const lingering = new WeakMap();
/** The size of the last ballast, until a collection follows it. */
let ballastBytes = 0;
/** The live bytes at the last ballast, or fewer if there have been since. */
let baseBytes = 0;
/** The live bytes when a collection was last due, less what has been freed since. */
let keptBytes = 0;
/** The growth that made it due. */
let stepBytes = 0;
let isCheckPending = false;

/**
 * Makes garbage outlast minor collections, as a storage does once its `data` is read. Only a full one
 * clears a key that is its own value.
 * @param {object} garbage
 */
function linger(garbage) {
  lingering.set(garbage, garbage);
  return garbage;
}

function noteCollection() {
  ballastBytes = 0;
}

/** Chromium waits for several times the size of linear memory, so ballast doubles until it works. */
function addBallast() {
  const first = MIN_BALLAST_BYTES + runtime().memory.buffer.byteLength;
  ballastBytes = Math.min(2 * ballastBytes || first, MAX_BALLAST_BYTES);
  try {
    linger(new ArrayBuffer(ballastBytes));
  } catch {
    noteCollection(); // an engine that refuses has just collected all that it can
  }
}

/**
 * A collection is due when what is kept has tripled, or the growth has used up a part of the
 * headroom. Until it comes, smaller steps ask again.
 */
function check() {
  isCheckPending = false;
  const liveBytes = runtime().core.live_bytes();
  const isAsking = ballastBytes > 0;
  if (!isAsking) stepBytes = Math.max(2 * keptBytes, MIN_GROWTH_BYTES);
  const step = isAsking ? stepBytes / 4 : stepBytes;
  if (liveBytes - baseBytes < Math.min(step, (maxMemoryBytes() - baseBytes) / 8)) return;
  if (!isAsking) {
    keptBytes = liveBytes;
    whenCollected(linger({}), noteCollection); // only one that starts after this finds all the garbage
  }
  baseBytes = liveBytes;
  addBallast();
}

/** The check waits until the running code has yielded: what that code disposes of costs nothing. */
export function noteAllocation() {
  if (!isCheckPending) Promise.resolve().then(check);
  isCheckPending = true;
}

export function noteRelease() {
  const fall = Math.max(baseBytes - runtime().core.live_bytes(), 0);
  baseBytes -= fall;
  keptBytes -= fall;
}
