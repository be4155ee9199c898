/**
 * @param {string} location
 * @returns {import('./source.js').Source}
 */
export function localSource(location: string): import("./source.js").Source;
