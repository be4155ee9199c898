/**
 * The format has no such tensors.
 * @param {Tensor} tensor
 */
export function endsInsideByte(tensor: Tensor): boolean;
/** @import { Tensor } from '../../tensor/tensor.js' */
/** @import { Reader } from '../reader.js' */
/** @import { Contents, Format } from './format.js' */
export const METADATA_KEY: "__metadata__";
/** @type {Map<unknown, string>} */
export const SAFETENSORS_DTYPES: Map<unknown, string>;
/** @type {Format} */
export const SAFETENSORS: Format;
import type { Tensor } from '../../tensor/tensor.js';
import type { Format } from './format.js';
