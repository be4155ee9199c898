/** The JS handle on a C storage, which frees it when its last owner goes or it is collected. */
import { runtime } from './module.js';

/** The growth in undisposed bytes that is worth telling the collector about. */
const PRESSURE_STEP_BYTES = 2 ** 24;
const MAX_BALLAST_BYTES = 2 ** 30;

/** @type {FinalizationRegistry<number> | undefined} */
let registry;
let storagesMade = 0;
let reportedBytes = 0;
let reportPending = false;
/** The size of the last ballast, until a collection follows it. */
let ballastBytes = 0;

/** @param {number} address */
function free(address) {
  const { core } = runtime();
  core.release(address);
  reportedBytes = Math.min(reportedBytes, core.live_bytes());
}

function finalizers() {
  return (registry ??= new FinalizationRegistry((address) => {
    ballastBytes = 0;
    free(address);
  }));
}

/**
 * The collector cannot see into linear memory, so it would let forgotten tensors fill it. Ballast,
 * an untouched ArrayBuffer that costs no real memory, makes it run. Chromium waits for several
 * times the size of linear memory, so the ballast doubles until it has worked. This happens only
 * after the running code has yielded: what that code disposed of costs nothing.
 */
function reportPressure() {
  reportPending = false;
  const growth = runtime().core.live_bytes() - reportedBytes;
  if (growth < PRESSURE_STEP_BYTES) return;
  reportedBytes += growth;
  ballastBytes = Math.min(2 * ballastBytes + growth, MAX_BALLAST_BYTES);
  try {
    // Registering keeps it until a full collection, the only kind that finds dead storages.
    finalizers().register(new ArrayBuffer(ballastBytes), 0);
  } catch {
    ballastBytes = 0; // an engine that refuses has just collected all that it can
  }
}

export class Storage {
  /**
   * @param {number} address Of a `dlw_storage`, one reference to which passes to this object.
   * @param {Storage} [parent] The storage that an import shares. One of its owners passes too.
   */
  constructor(address, parent) {
    /** 0 once it is freed. */
    this.address = address;
    this.parent = parent;
    /**
     * The same for all storages over one block of memory.
     * @type {Storage}
     */
    this.root = parent?.root ?? this;
    this.owners = 0;
    this.serial = storagesMade++;
    finalizers().register(this, address, this);
    if (!reportPending) Promise.resolve().then(reportPressure);
    reportPending = true;
  }
}

/** @param {Storage | undefined} storage */
export function dropOwner(storage) {
  for (; storage && --storage.owners === 0; storage = storage.parent) {
    finalizers().unregister(storage);
    free(storage.address);
    storage.address = 0;
  }
}

/** The `serial` of the next storage. */
export function nextSerial() {
  return storagesMade;
}

/**
 * @returns {{liveBytes: number, liveStorages: number, heapBytes: number}} The storages that are not
 *   freed yet, and the size of linear memory, which never shrinks.
 */
export function memoryStats() {
  const { core, memory } = runtime();
  return {
    liveBytes: core.live_bytes(),
    liveStorages: core.live_storages(),
    heapBytes: memory.buffer.byteLength,
  };
}
