export function stackedWithTrimaps(config: import("./config.js").Config): false | ((batch: import("./batch.js").Batch) => Record<string, Tensor>);
/** @import { Extra } from './batch.js' */
/** @import { Output } from './outputs.js' */
/** @type {Extra} */
export const TRIMAPS: Extra;
import { Tensor } from '../tensor/tensor.js';
import type { Extra } from './batch.js';
