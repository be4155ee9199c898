/** `dlpack-wasm/math`: the arithmetic around a model. */
export { add, clamp, div, maximum, minimum, mul, pow, sub, where } from './binary.js';
export { eq, ge, gt, le, lt, ne } from './binary.js';
export { matmul } from './matmul.js';
export { meanPool, normalize } from './pooling.js';
export { max, mean, min, norm, std, sum } from './reductions.js';
export { search } from './search.js';
export { arange, cumsum, nonzero } from './sequences.js';
export { abs, ceil, exp, floor, log, neg, round, sqrt, tanh } from './unary.js';

/** @typedef {import('./binary.js').Operand} Operand */
/** @typedef {import('./pooling.js').NormalizeOptions} NormalizeOptions */
/** @typedef {import('./reductions.js').Axes} Axes */
/** @typedef {import('./reductions.js').ReduceOptions} ReduceOptions */
/** @typedef {import('./reductions.js').StdOptions} StdOptions */
/** @typedef {import('./result.js').ElementwiseOptions} ElementwiseOptions */
/** @typedef {import('./search.js').SearchOptions} SearchOptions */
/** @typedef {import('./sequences.js').ArangeOptions} ArangeOptions */
