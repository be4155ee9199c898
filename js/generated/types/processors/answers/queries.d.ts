/**
 * @param {Reader} read
 * @param {QueryModel} model
 */
export function readQueries(read: Reader, model: QueryModel): {
    classes: import("../../index.js").Tensor;
    masks: import("../../index.js").Tensor;
};
/** The segmenters whose models propose queries: objects that each have a class and a mask. */
/** @import { Size } from '../config.js' */
/** @import { Reader } from './inputs.js' */
/**
 * @typedef {object} QueryModel
 * @property {string} classes The name of the output that has them. Its last class is "no object".
 * @property {string} masks
 * @property {Size} [through] Masks are resized to this before they become probabilities.
 */
/** @type {Record<string, QueryModel>} */
export const QUERY_MODELS: Record<string, QueryModel>;
export type QueryModel = {
    /**
     * The name of the output that has them. Its last class is "no object".
     */
    classes: string;
    masks: string;
    /**
     * Masks are resized to this before they become probabilities.
     */
    through?: Size | undefined;
};
import type { Reader } from './inputs.js';
import type { Size } from '../config.js';
