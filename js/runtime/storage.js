/** The JS handle on a C storage, which frees it when its last owner goes or it is collected. */
import { cancelFinalizer, noteAllocation, noteRelease, whenCollected } from './collector.js';
import { isLinearMemory } from './linear-memory.js';
import { runtime } from './module.js';

let storagesMade = 0;

/**
 * The storages whose memory users have seen, and so may hand back as bytes, by address.
 * @type {Map<number, {borrowers: number, isCollected?: boolean}>}
 */
const exposed = new Map();

/** @param {number} address */
function free(address) {
  exposed.delete(address);
  runtime().core.release(address);
  noteRelease();
}

/** @param {number} address */
function collect(address) {
  const loan = exposed.get(address);
  if (loan?.borrowers) loan.isCollected = true;
  else free(address);
}

export class Storage {
  /** @param {number} address Of a `dlw_storage`, one reference to which passes to this object. */
  constructor(address) {
    /** 0 once it is freed. */
    this.address = address;
    /** @type {Storage | undefined} */
    this.parent = undefined;
    /**
     * The same for all storages over one block of memory.
     * @type {Storage}
     */
    this.root = this;
    this.owners = 0;
    this.serial = storagesMade++;
    whenCollected(this, () => collect(address));
    noteAllocation();
  }

  /** @param {Storage} parent The storage that an import shares. One of its owners passes to this one. */
  lieOver(parent) {
    this.parent = parent;
    this.root = parent.root;
  }
}

/** @param {Storage | undefined} storage */
export function dropOwner(storage) {
  for (; storage && --storage.owners === 0; storage = storage.parent) {
    cancelFinalizer(storage);
    free(storage.address);
    storage.address = 0;
  }
}

/** @param {Storage | undefined} storage */
export function expose(storage) {
  const address = storage?.root.address;
  if (address && !exposed.has(address)) exposed.set(address, { borrowers: 0 });
}

/**
 * If `bytes` lie in a storage, makes them keep it from collection, as a view does.
 * @param {Uint8Array} bytes
 * @returns {() => boolean} Whether that storage has been disposed of since.
 */
export function borrow(bytes) {
  let address = 0;
  if (exposed.size > 0 && isLinearMemory(bytes.buffer)) {
    // A storage's struct comes just before its data.
    for (const start of exposed.keys()) {
      if (start < bytes.byteOffset && start > address) address = start;
    }
  }
  const loan = exposed.get(address);
  if (loan) {
    loan.borrowers++;
    whenCollected(bytes, () => {
      if (--loan.borrowers === 0 && loan.isCollected) free(address);
    });
  }
  return () => exposed.get(address) !== loan;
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
