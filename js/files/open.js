/** Opening a file, and the object that reads from it until it is closed. */
import { failure, quote } from '../errors.js';
import { readPart, selectRows } from './entry.js';
import { Head } from './head.js';
import { NPY_SIGNATURE, readNpyHeader } from './npy-header.js';
import { readSafetensorsHeader } from './safetensors-header.js';
import { isShardIndex, readShardIndex } from './shard-index.js';
import { toSource } from './source.js';
import { runTransfer, toTransferOptions } from './task.js';

/** @import { Tensor } from '../tensor/tensor.js' */
/** @import { Entry } from './entry.js' */
/** @import { Contents } from './safetensors-header.js' */
/** @import { FileSource } from './source.js' */
/** @import { TransferOptions } from './task.js' */

/** @typedef {TransferOptions & {rows?: readonly (number | null)[]}} ReadOptions `rows` is `[start, stop]` on axis 0, as in `slice`. */
/**
 * @typedef {object} SafetensorsFile
 * @property {Map<string, Tensor>} tensors Meta tensors, in the order of their data.
 * @property {Record<string, string>} metadata
 * @property {(name: string, options?: ReadOptions) => Promise<Tensor>} read Fetches only the bytes asked for.
 * @property {() => void} close Pending and later reads reject with `DLW_DISPOSED`.
 */
/**
 * @typedef {object} NpyFile
 * @property {Tensor} tensor A meta tensor.
 * @property {(options?: ReadOptions) => Promise<Tensor>} read Fetches only the bytes asked for.
 * @property {() => void} close Pending and later reads reject with `DLW_DISPOSED`.
 */

/** The name of an .npy file's one entry. */
const NPY_NAME = 'array';

/**
 * @param {Head} head
 * @returns {Promise<Contents>}
 */
async function readNpy(head) {
  return { entries: new Map([[NPY_NAME, await readNpyHeader(head)]]), metadata: {} };
}

/**
 * @param {Head} head
 * @param {AbortController} controller
 */
function readSafetensors(head, controller) {
  return isShardIndex(head.source) ? readShardIndex(head, controller) : readSafetensorsHeader(head);
}

export class OpenFile {
  /** @type {Map<string, Entry> | undefined} Dropped on closing, and with it a borrowed buffer. */
  #entries;
  #label;
  #fetch;
  /** @type {Set<AbortController>} */
  #pending = new Set();

  /**
   * @param {Contents} contents
   * @param {string} label
   * @param {typeof globalThis.fetch | undefined} fetch
   */
  constructor({ entries, metadata }, label, fetch) {
    this.#entries = entries;
    this.#label = label;
    this.#fetch = fetch;
    this.metadata = metadata;
    /** @type {Map<string, Tensor>} */
    this.tensors = new Map();
    for (const [name, { meta }] of entries) this.tensors.set(name, meta);
  }

  /**
   * @param {unknown} source
   * @param {unknown} options
   * @param {(head: Head, controller: AbortController) => Promise<Contents>} readHeader
   */
  static async open(source, options, readHeader) {
    const given = toTransferOptions(options, []);
    const controller = new AbortController();
    return runTransfer(given, controller, async (transfer) => {
      const head = await new Head(await toSource(source), transfer).extend();
      return new OpenFile(await readHeader(head, controller), head.source.label, given.fetch);
    });
  }

  #closed() {
    return failure('DLW_DISPOSED', `${this.#label} is closed`);
  }

  /** @param {unknown} name */
  find(name) {
    if (!this.#entries) throw this.#closed();
    const entry = this.#entries.get(/** @type {string} */ (name));
    if (entry) return entry;
    const names = quote([...this.#entries.keys()]);
    throw failure('DLW_INVALID', `${this.#label} has no tensor ${quote(name)}: it has ${names}`);
  }

  /**
   * @param {unknown} name
   * @param {unknown} options
   * @param {(entry: Entry, rows: unknown) => Tensor} [select] The part to read.
   */
  async read(name, options, select = selectRows) {
    const { rows, fetch = this.#fetch, ...given } = toTransferOptions(options, ['rows']);
    const entry = this.find(name);
    const controller = new AbortController();
    this.#pending.add(controller);
    try {
      const tensor = await runTransfer({ ...given, fetch }, controller, (transfer) =>
        readPart(entry, select(entry, rows), transfer),
      );
      if (controller.signal.aborted) tensor.dispose(); // it was closed at the last moment
      controller.signal.throwIfAborted();
      return tensor;
    } finally {
      this.#pending.delete(controller);
    }
  }

  close() {
    this.#entries = undefined;
    for (const controller of this.#pending) controller.abort(this.#closed());
  }
}

/**
 * Reads the header of a safetensors file, or those of all the shards of a `.safetensors.index.json`.
 * @param {FileSource} source
 * @param {TransferOptions} [options]
 * @returns {Promise<SafetensorsFile>}
 */
export async function openSafetensors(source, options) {
  const file = await OpenFile.open(source, options, readSafetensors);
  return {
    tensors: file.tensors,
    metadata: file.metadata,
    read: (name, readOptions) => file.read(name, readOptions),
    close: () => file.close(),
  };
}

/**
 * Reads the header of a .npy file.
 * @param {FileSource} source
 * @param {TransferOptions} [options]
 * @returns {Promise<NpyFile>}
 */
export async function openNpy(source, options) {
  const file = await OpenFile.open(source, options, readNpy);
  return {
    tensor: file.find(NPY_NAME).meta,
    read: (readOptions) => file.read(NPY_NAME, readOptions),
    close: () => file.close(),
  };
}

/**
 * Either format, by its content. For the command.
 * @param {string} source
 */
export function openAny(source) {
  return OpenFile.open(source, {}, (head, controller) => {
    const isNpy =
      head.signature.startsWith(NPY_SIGNATURE) || /\.npy$/i.test(head.source.name ?? '');
    return isNpy ? readNpy(head) : readSafetensors(head, controller);
  });
}
