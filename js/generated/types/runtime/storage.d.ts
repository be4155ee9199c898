/** @param {Storage | undefined} storage */
export function dropOwner(storage: Storage | undefined): void;
/** @param {Storage | undefined} storage */
export function expose(storage: Storage | undefined): void;
/**
 * If `bytes` lie in a storage, makes them keep it from collection, as a view does.
 * @param {Uint8Array} bytes
 * @returns {() => boolean} Whether that storage has been disposed of since.
 */
export function borrow(bytes: Uint8Array): () => boolean;
/** The `serial` of the next storage. */
export function nextSerial(): number;
/**
 * @returns {{liveBytes: number, liveStorages: number, heapBytes: number}} The storages that are not
 *   freed yet, and the size of linear memory, which never shrinks.
 */
export function memoryStats(): {
    liveBytes: number;
    liveStorages: number;
    heapBytes: number;
};
export class Storage {
    /** @param {number} address Of a `dlw_storage`, one reference to which passes to this object. */
    constructor(address: number);
    /** 0 once it is freed. */
    address: number;
    /** @type {Storage | undefined} */
    parent: Storage | undefined;
    /**
     * The same for all storages over one block of memory.
     * @type {Storage}
     */
    root: Storage;
    owners: number;
    serial: number;
    /** @param {Storage} parent The storage that an import shares. One of its owners passes to this one. */
    lieOver(parent: Storage): void;
}
