/**
 * @param {Reader} reader
 * @param {TensorProto} tensor
 * @param {Map<string, Source>} siblings Shared by a model's entries.
 * @returns {Entry | string} Or the reason why it is none.
 */
export function toEntry(reader: Reader, tensor: TensorProto, siblings: Map<string, Source>): Entry | string;
import { Reader } from '../../reader.js';
import type { TensorProto } from './schema.js';
import type { Source } from '../../sources/source.js';
import type { Entry } from '../format.js';
