/**
 * @param {unknown} file A parsed `preprocessor_config.json` or `processor_config.json`.
 * @returns {Keys}
 */
export function imageKeysOf(file: unknown): Keys;
/**
 * @param {Keys} given
 * @param {{type?: unknown, modelConfig?: unknown, backend?: string}} options
 */
export function findClass(given: Keys, { type: chosen, modelConfig, backend }: {
    type?: unknown;
    modelConfig?: unknown;
    backend?: string;
}): {
    type: string;
    row: import("./classes/base.js").ProcessorClass;
    isPil: boolean;
};
import type { Keys } from './config.js';
