/** What a format gives. It only says where tensors lie: reading them is the same for all. */
/** @import { Tensor } from '../../tensor/tensor.js' */
/** @import { Reader } from '../reader.js' */
/** @import { Source } from '../sources/source.js' */
/** @typedef {'safetensors' | 'npy' | 'npz' | 'gguf' | 'torch' | 'onnx'} FormatName */
/**
 * An encoding that stores runs of values along the last axis together.
 * @typedef {object} Blocks
 * @property {string} encoding
 * @property {number} size The values in a block.
 * @property {number} nbytes Of a block.
 * @property {(bytes: Tensor, first: number) => Tensor} [decode] From `uint8 [n, nbytes]`, which it
 *   leaves as they are, to a contiguous owner of the values. `first` is the number of the first of
 *   those blocks, from the place's start. Without it, only the bytes can be read.
 */
/**
 * @typedef {object} Place
 * @property {Source} source
 * @property {number} start The byte from which a tensor's offset counts.
 */
/**
 * @typedef {object} Storing
 * @property {Tensor} meta With the file's strides and offset. Users may dispose of it: read only its metadata.
 * @property {Blocks} [blocks]
 * @property {(flat: Tensor) => void} [adjust] Turns stored elements into their values, in place.
 * @property {(reader: Reader) => Promise<Place>} [locate] Finds the true place, at the first read.
 * @property {boolean} [refusesRows]
 * @property {string | symbol} [identity] Entries with one source and one identity are the same view
 *   of the same bytes.
 */
/** @typedef {Place & Storing} Entry */
/**
 * @typedef {object} Contents
 * @property {Map<string, Entry>} entries
 * @property {Record<string, unknown>} metadata
 * @property {Map<string, string>} [skipped] Why each name that is no tensor cannot be read.
 * @property {Set<string>} [absent] Those of `skipped` that an index lists in vain.
 * @property {string[]} [dataFiles] The paths of the files beside it that hold its data, with repeats.
 * @property {object} [members] What else the open file shows.
 */
/**
 * @typedef {object} Format
 * @property {FormatName} name
 * @property {(reader: Reader) => boolean | Promise<boolean>} matches Asked only where there is a choice.
 * @property {(reader: Reader) => Promise<Contents>} read
 */
/** The name of a tensor that is alone in its file. */
export const LONE_NAME: "array";
export type FormatName = "safetensors" | "npy" | "npz" | "gguf" | "torch" | "onnx";
/**
 * An encoding that stores runs of values along the last axis together.
 */
export type Blocks = {
    encoding: string;
    /**
     * The values in a block.
     */
    size: number;
    /**
     * Of a block.
     */
    nbytes: number;
    /**
     * From `uint8 [n, nbytes]`, which it
     * leaves as they are, to a contiguous owner of the values. `first` is the number of the first of
     * those blocks, from the place's start. Without it, only the bytes can be read.
     */
    decode?: ((bytes: Tensor, first: number) => Tensor) | undefined;
};
export type Place = {
    source: Source;
    /**
     * The byte from which a tensor's offset counts.
     */
    start: number;
};
export type Storing = {
    /**
     * With the file's strides and offset. Users may dispose of it: read only its metadata.
     */
    meta: Tensor;
    blocks?: Blocks | undefined;
    /**
     * Turns stored elements into their values, in place.
     */
    adjust?: ((flat: Tensor) => void) | undefined;
    /**
     * Finds the true place, at the first read.
     */
    locate?: ((reader: Reader) => Promise<Place>) | undefined;
    refusesRows?: boolean | undefined;
    /**
     * Entries with one source and one identity are the same view
     * of the same bytes.
     */
    identity?: string | symbol | undefined;
};
export type Entry = Place & Storing;
export type Contents = {
    entries: Map<string, Entry>;
    metadata: Record<string, unknown>;
    /**
     * Why each name that is no tensor cannot be read.
     */
    skipped?: Map<string, string> | undefined;
    /**
     * Those of `skipped` that an index lists in vain.
     */
    absent?: Set<string> | undefined;
    /**
     * The paths of the files beside it that hold its data, with repeats.
     */
    dataFiles?: string[] | undefined;
    /**
     * What else the open file shows.
     */
    members?: object | undefined;
};
export type Format = {
    name: FormatName;
    /**
     * Asked only where there is a choice.
     */
    matches: (reader: Reader) => boolean | Promise<boolean>;
    read: (reader: Reader) => Promise<Contents>;
};
import type { Tensor } from '../../tensor/tensor.js';
import type { Source } from '../sources/source.js';
import type { Reader } from '../reader.js';
