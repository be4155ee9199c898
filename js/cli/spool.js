/** Copies of sources, in a file that has no name and so is gone when the process ends. */
import { closeSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { descriptorSource } from '../files/sources/path.js';
import { attempt } from '../files/sources/system.js';
import { readRange, readWindow } from '../files/sources/transfer.js';
import { draftBeside } from '../files/writing/path-sink.js';

/** @import { Copier } from '../files/sources/cursor.js' */
/** @import { Source } from '../files/sources/source.js' */
/** @import { Transfer } from '../files/sources/transfer.js' */

export class Spool {
  #neighbor;
  #controller = new AbortController();
  /** @type {number | undefined} */
  #descriptor;
  #length = 0;
  /** @type {Promise<unknown>} Copies take turns, since each is appended. */
  #done = Promise.resolve();

  /** @param {string} neighbor The file lies beside this path: the system's temporary folder may be memory. */
  constructor(neighbor) {
    this.#neighbor = neighbor;
  }

  #create() {
    const path = draftBeside(this.#neighbor);
    const descriptor = openSync(path, 'wx+', 0o600);
    rmSync(path);
    return descriptor;
  }

  /**
   * @param {Source} source
   * @param {Transfer} transfer
   * @returns {Promise<Source>}
   */
  async #append(source, transfer) {
    const { label } = source;
    const { signal } = this.#controller;
    signal.throwIfAborted();
    const action = `keep a copy of ${label} beside the output`;
    const descriptor = (this.#descriptor ??= attempt(action, () => this.#create()));
    const start = this.#length;
    /** @param {Uint8Array} chunk */
    const write = (chunk) => attempt(action, () => writeFileSync(descriptor, chunk));
    const end = source.size ?? Number.MAX_SAFE_INTEGER;
    const size = await readRange(source, 0, end, write, { ...transfer, signal });
    const file = descriptorSource(descriptor, label, (this.#length += size));
    return { label, size, read: (...range) => readWindow(file, start, size, ...range) };
  }

  /** @type {Copier} */
  copy = (source, transfer) => {
    const copied = this.#done.then(() => this.#append(source, transfer));
    this.#done = copied;
    return copied;
  };

  close() {
    this.#controller.abort();
    if (this.#descriptor !== undefined) closeSync(this.#descriptor);
  }
}
