/**
 * A fact about where a tensor's data is, if it is in another file.
 * @param {TensorProto} tensor
 * @param {'location' | 'offset' | 'length'} fact
 */
export function externalFact({ external_data: pairs }: TensorProto, fact: "location" | "offset" | "length"): string | undefined;
/**
 * @param {Reader} reader
 * @param {Weight} tensor
 * @param {Map<string, Source>} siblings Shared by a model's entries.
 * @returns {Entry | string} Or the reason why it is none.
 */
export function toEntry(reader: Reader, tensor: Weight, siblings: Map<string, Source>): Entry | string;
import type { TensorProto } from './schema.js';
import { Reader } from '../../reader.js';
import type { Weight } from './nodes.js';
import type { Source } from '../../sources/source.js';
import type { Entry } from '../format.js';
