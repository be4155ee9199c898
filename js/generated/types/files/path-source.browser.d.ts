/**
 * @param {string | URL} location
 * @returns {Promise<import('./source.js').Source>}
 */
export function pathSource(location: string | URL): Promise<import("./source.js").Source>;
