/** @type {Record<string, import('./base.js').ProcessorClass>} By name, without `ImageProcessor`. */
export const CLASSES: Record<string, import("./base.js").ProcessorClass>;
