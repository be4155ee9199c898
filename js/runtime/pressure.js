/**
 * The collector cannot see into linear memory, so it would let forgotten tensors fill it. Ballast, an
 * untouched ArrayBuffer that costs no real memory, makes it run.
 */
import { whenCollected } from './finalizers.js';
import { maxMemoryBytes, runtime } from './module.js';

/** With room to spare, less growth than this is not worth a collection. */
const MIN_GROWTH_BYTES = 2 ** 24;
/** V8 starts a collection for about this much new memory outside its heap. */
const MIN_BALLAST_BYTES = 2 ** 26;
const MAX_BALLAST_BYTES = 2 ** 30;

/**
 * A key that is its own value outlasts minor collections, as a storage does once its `data` is read.
 * So ballast weighs until a full collection, and its end tells that one has come.
 * @type {WeakMap<ArrayBuffer, ArrayBuffer>}
 */
const ballasts = new WeakMap();
/** The size of the last ballast, until a collection follows it. */
let ballastBytes = 0;
/** The live bytes at the last ballast, or fewer if there have been since. */
let baseBytes = 0;
let isCheckPending = false;

/** Chromium waits for several times the size of linear memory, so ballast doubles until it works. */
function addBallast() {
  const first = MIN_BALLAST_BYTES + runtime().memory.buffer.byteLength;
  ballastBytes = Math.min(2 * ballastBytes || first, MAX_BALLAST_BYTES);
  try {
    const ballast = new ArrayBuffer(ballastBytes);
    ballasts.set(ballast, ballast);
    whenCollected(ballast, noteCollection);
  } catch {
    noteCollection(); // an engine that refuses has just collected all that it can
  }
}

function noteCollection() {
  ballastBytes = 0;
}

/**
 * A collection is due when what survived the last one has doubled, or the growth has used up a part
 * of the headroom. Until it comes, each small step asks again.
 */
function check() {
  isCheckPending = false;
  const liveBytes = runtime().core.live_bytes();
  const step = Math.max(ballastBytes === 0 ? baseBytes : 0, MIN_GROWTH_BYTES);
  if (liveBytes - baseBytes < Math.min(step, (maxMemoryBytes() - baseBytes) / 8)) return;
  baseBytes = liveBytes;
  addBallast();
}

/** The check waits until the running code has yielded: what that code disposes of costs nothing. */
export function noteAllocation() {
  if (!isCheckPending) Promise.resolve().then(check);
  isCheckPending = true;
}

export function noteRelease() {
  baseBytes = Math.min(baseBytes, runtime().core.live_bytes());
}
