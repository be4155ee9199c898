/** The object that reads from a file until it is closed. */
import { toOptions } from '../arguments.js';
import { failure, quote } from '../errors.js';
import { Reader } from './reader.js';
import { readSelection } from './reading/read.js';
import { PART_KEYS, rawLayout, select } from './reading/select.js';
import { Queue } from './sources/queue.js';
import { runTransfer, toSettings, TRANSFER_KEYS } from './sources/transfer.js';

/** @import { Tensor } from '../tensor/tensor.js' */
/** @import { Checkpoint } from './checkpoint.js' */
/** @import { Blocks, Entry, Place } from './formats/format.js' */
/** @import { Source } from './sources/source.js' */
/** @import { Settings, Transfer } from './sources/transfer.js' */

/**
 * @param {Entry} entry
 * @param {Transfer} transfer
 * @returns {Promise<Place>}
 */
async function placeOf(entry, transfer) {
  if (!entry.locate) return entry;
  // A read's progress counts its data alone.
  const reader = new Reader(entry.source, { ...transfer, advance() {} });
  const { source, start } = await entry.locate(reader);
  return Object.assign(entry, { source, start, locate: undefined });
}

/**
 * For each tied weight, the first name that is the same view of the same bytes.
 * @param {Map<string, Entry>} entries
 */
function findTies(entries) {
  /** @type {Map<string, string>} */
  const ties = new Map();
  /** @type {Map<Source, Map<Entry['identity'], string>>} */
  const firstNames = new Map();
  for (const [name, { source, identity, meta }] of entries) {
    if (identity === undefined || meta.nbytes === 0) continue;
    const names = firstNames.get(source) ?? new Map();
    firstNames.set(source, names);
    if (names.has(identity)) ties.set(name, names.get(identity));
    else names.set(identity, name);
  }
  return ties;
}

export class OpenFile {
  /** @type {Map<string, Entry> | undefined} Dropped on closing, and with it a borrowed buffer. */
  #entries;
  /** @type {Map<string, Blocks>} */
  #encodings = new Map();
  #ties;
  #absent;
  #label;
  #settings;
  /** A read takes no memory and no descriptor until its turn. */
  #reads = new Queue();
  /** @type {Set<AbortController>} */
  #pending = new Set();

  /**
   * @param {Checkpoint} checkpoint
   * @param {Settings} settings
   */
  constructor({ entries, skipped = new Map(), absent, label }, settings) {
    this.#entries = entries;
    this.#ties = findTies(entries);
    this.#absent = absent;
    this.#label = label;
    this.#settings = settings;
    this.skipped = skipped;
    /** @type {Map<string, Tensor>} */
    this.tensors = new Map();
    for (const [name, { meta, blocks }] of entries) {
      this.tensors.set(name, meta);
      if (blocks) this.#encodings.set(name, blocks);
    }
  }

  #closed() {
    return failure('DLW_DISPOSED', `${this.#label} is closed`);
  }

  /** @param {string} name */
  #unreadable(name) {
    const reason = this.skipped.get(name);
    if (reason === undefined) {
      const names = quote([...this.tensors.keys()]);
      return failure('DLW_INVALID', `${this.#label} has no tensor ${quote(name)}: it has ${names}`);
    }
    const code = this.#absent?.has(name) ? 'DLW_FORMAT' : 'DLW_UNSUPPORTED';
    return failure(code, `cannot read ${quote(name)} of ${this.#label}: ${reason}`);
  }

  /** @param {string} name */
  stored(name) {
    const meta = this.tensors.get(name);
    if (!meta) throw this.#unreadable(name);
    const blocks = this.#encodings.get(name);
    const { nbytes } = blocks ? rawLayout(meta, blocks) : meta;
    const stored = { encoding: blocks?.encoding ?? meta.dtype, nbytes };
    return this.#ties.has(name) ? { ...stored, sharedWith: this.#ties.get(name) } : stored;
  }

  /**
   * @param {string} name
   * @param {unknown} options
   */
  async read(name, options) {
    const given = toOptions(options, [...TRANSFER_KEYS, ...PART_KEYS]);
    const call = toSettings(given, this.#settings);
    if (!this.#entries) throw this.#closed();
    const entry = this.#entries.get(name);
    if (!entry) throw this.#unreadable(name);
    const selection = select(entry, given);
    const controller = new AbortController();
    const { signal } = controller;
    this.#pending.add(controller);
    try {
      const tensor = await runTransfer(call, controller, (transfer) =>
        this.#reads.run(
          async () => readSelection(await placeOf(entry, transfer), selection, transfer),
          signal,
        ),
      );
      if (signal.aborted) tensor.dispose(); // it was closed at the last moment
      signal.throwIfAborted();
      return tensor;
    } finally {
      this.#pending.delete(controller);
    }
  }

  close() {
    this.#entries = undefined;
    const reason = this.#closed();
    for (const controller of this.#pending) controller.abort(reason);
  }
}
