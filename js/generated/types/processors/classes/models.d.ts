/**
 * @param {string} modelType
 * @returns {string | undefined} Without `ImageProcessor`.
 */
export function classOfModel(modelType: string): string | undefined;
