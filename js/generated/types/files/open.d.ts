/**
 * @param {unknown} options
 * @param {(transfer: Transfer) => Promise<Checkpoint>} read
 * @returns {Promise<TensorFile>}
 */
export function openWith(options: unknown, read: (transfer: Transfer) => Promise<Checkpoint>): Promise<TensorFile>;
/**
 * @template [File=TensorFile] With the types of the formats' metadata and members.
 * @param {Format[]} formats Those that the source may have.
 * @param {unknown} source
 * @param {unknown} options
 * @returns {Promise<File>}
 */
export function openAs<File = TensorFile<Record<string, unknown>>>(formats: Format[], source: unknown, options: unknown): Promise<File>;
/**
 * Reads the header of a safetensors file, or those of all the shards of a `.safetensors.index.json`.
 * @param {FileSources} source
 * @param {OpenOptions} [options]
 * @returns {Promise<SafetensorsFile>}
 */
export function openSafetensors(source: FileSources, options?: OpenOptions): Promise<SafetensorsFile>;
/**
 * Reads the header of a .npy file.
 * @param {FileSource} source
 * @param {OpenOptions} [options]
 * @returns {Promise<NpyFile>}
 */
export function openNpy(source: FileSource, options?: OpenOptions): Promise<NpyFile>;
export type ReadOptions = OpenOptions & PartOptions;
export type TensorFile<Metadata = Record<string, unknown>> = {
    format: FormatName;
    /**
     * Meta tensors.
     */
    tensors: Map<string, Tensor>;
    metadata: Metadata;
    /**
     * The names that cannot be read, each with the reason.
     */
    skipped: Map<string, string>;
    /**
     * The names in a list of Files that were passed over, in their order.
     */
    unused: string[];
    /**
     * How
     * the file holds a tensor, before any zip compression: as its dtype, or in codes such as `'Q4_K'`.
     * For a tied weight, `sharedWith` is the first name that is the same view of the same bytes.
     */
    stored: (name: string) => {
        encoding: string;
        nbytes: number;
        sharedWith?: string;
    };
    /**
     * Fetches only the bytes asked for.
     */
    read: (name: string, options?: ReadOptions) => Promise<Tensor>;
    /**
     * Pending and later reads reject with `DLW_DISPOSED`.
     */
    close: () => void;
};
/**
 * Its tensors are in the order of their data.
 */
export type SafetensorsFile = TensorFile<Record<string, string>>;
export type NpyFile = {
    format: "npy";
    /**
     * A meta tensor.
     */
    tensor: Tensor;
    /**
     * Fetches only the bytes asked for.
     */
    read: (options?: ReadOptions) => Promise<Tensor>;
    /**
     * Pending and later reads reject with `DLW_DISPOSED`.
     */
    close: () => void;
};
import type { Transfer } from './sources/transfer.js';
import type { Checkpoint } from './checkpoint.js';
import type { Format } from './formats/format.js';
import type { FileSources } from './sources/source.js';
import type { OpenOptions } from './sources/transfer.js';
import type { FileSource } from './sources/source.js';
import type { PartOptions } from './reading/select.js';
import type { FormatName } from './formats/format.js';
import type { Tensor } from '../tensor/tensor.js';
