/** Opening a file of a known format. */
import { toOptions } from '../arguments.js';
import { readCheckpoint, readFile } from './checkpoint.js';
import { LONE_NAME } from './formats/format.js';
import { NPY } from './formats/npy.js';
import { SAFETENSORS } from './formats/safetensors.js';
import { OpenFile } from './open-file.js';
import { Reader } from './reader.js';
import { Queue } from './sources/queue.js';
import { toSource } from './sources/source.js';
import { runTransfer, toSettings, TRANSFER_KEYS } from './sources/transfer.js';

/** @import { Tensor } from '../tensor/tensor.js' */
/** @import { Checkpoint } from './checkpoint.js' */
/** @import { Format, FormatName } from './formats/format.js' */
/** @import { PartOptions } from './reading/select.js' */
/** @import { FileSource, FileSources } from './sources/source.js' */
/** @import { OpenOptions, Transfer } from './sources/transfer.js' */

/** @typedef {OpenOptions & PartOptions} ReadOptions */
/**
 * @template [Metadata=Record<string, unknown>]
 * @typedef {object} TensorFile
 * @property {FormatName} format
 * @property {Map<string, Tensor>} tensors Meta tensors.
 * @property {Metadata} metadata
 * @property {Map<string, string>} skipped The names that cannot be read, each with the reason.
 * @property {string[]} unused The names in a list of Files that were passed over, in their order.
 * @property {(name: string) => {encoding: string, nbytes: number, sharedWith?: string}} stored How
 *   the file holds a tensor, before any zip compression: as its dtype, or in codes such as `'Q4_K'`.
 *   For a tied weight, `sharedWith` is the first name that is the same view of the same bytes.
 * @property {(name: string, options?: ReadOptions) => Promise<Tensor>} read Fetches only the bytes asked for.
 * @property {() => void} close Pending and later reads reject with `DLW_DISPOSED`.
 */
/** @typedef {TensorFile<Record<string, string>>} SafetensorsFile Its tensors are in the order of their data. */
/**
 * @typedef {object} NpyFile
 * @property {'npy'} format
 * @property {Tensor} tensor A meta tensor.
 * @property {(options?: ReadOptions) => Promise<Tensor>} read Fetches only the bytes asked for.
 * @property {() => void} close Pending and later reads reject with `DLW_DISPOSED`.
 */

/**
 * Its functions see `file` alone, so that closing lets go of the rest.
 * @param {OpenFile} file
 * @returns {Omit<TensorFile, 'format' | 'metadata' | 'unused'>}
 */
function membersOf(file) {
  return {
    tensors: file.tensors,
    skipped: file.skipped,
    stored: (name) => file.stored(name),
    read: (name, options) => file.read(name, options),
    close: () => file.close(),
  };
}

/**
 * @param {unknown} options
 * @param {(transfer: Transfer) => Promise<Checkpoint>} read
 * @returns {Promise<TensorFile>}
 */
export async function openWith(options, read) {
  const call = toSettings(toOptions(options, TRANSFER_KEYS), { requests: new Queue() });
  const checkpoint = await runTransfer(call, new AbortController(), read);
  const { format, metadata, unused = [], members } = checkpoint;
  return {
    format,
    metadata,
    unused,
    ...members,
    ...membersOf(new OpenFile(checkpoint, call.settings)),
  };
}

/**
 * @template [File=TensorFile] With the types of the formats' metadata and members.
 * @param {Format[]} formats Those that the source may have.
 * @param {unknown} source
 * @param {unknown} options
 * @returns {Promise<File>}
 */
export function openAs(formats, source, options) {
  const opened = openWith(options, (transfer) => readCheckpoint(formats, source, transfer));
  return /** @type {Promise<File>} */ (opened);
}

/**
 * Reads the header of a safetensors file, or those of all the shards of a `.safetensors.index.json`.
 * @param {FileSources} source
 * @param {OpenOptions} [options]
 * @returns {Promise<SafetensorsFile>}
 */
export function openSafetensors(source, options) {
  return openAs([SAFETENSORS], source, options);
}

/**
 * @param {TensorFile} file
 * @returns {NpyFile}
 */
function toNpyFile({ tensors, read, close }) {
  const tensor = /** @type {Tensor} */ (tensors.get(LONE_NAME));
  return { format: 'npy', tensor, read: (options) => read(LONE_NAME, options), close };
}

/**
 * Reads the header of a .npy file.
 * @param {FileSource} source
 * @param {OpenOptions} [options]
 * @returns {Promise<NpyFile>}
 */
export function openNpy(source, options) {
  return openWith(options, async (transfer) =>
    readFile([NPY], await Reader.open(await toSource(source), transfer)),
  ).then(toNpyFile);
}
