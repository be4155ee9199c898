/**
 * @param {Keys} keys
 * @returns {Keys}
 */
export function withoutAbsent(keys: Keys): Keys;
/**
 * @param {ProcessorClass} row
 * @param {Keys} given The file's keys.
 * @param {boolean} isPil
 */
export function readRecipe(row: ProcessorClass, given: Keys, isPil: boolean): {
    config: Config;
    cut: import("./plan.js").Cut | undefined;
    moves: import("./plan.js").Move[];
    mayTurn: boolean;
    encoding: import("./encodings.js").Encoding;
    keepsGrey: boolean;
    needsGrey: boolean;
    extra: import("./batch.js").Extra | undefined;
    outputs: ((batch: import("./batch.js").Batch) => Record<string, import("../index.js").Tensor>)[];
};
export type Recipe = ReturnType<typeof readRecipe>;
import type { Keys } from './config.js';
import type { ProcessorClass } from './classes/base.js';
import type { Config } from './config.js';
