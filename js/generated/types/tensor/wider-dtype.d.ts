/**
 * @param {string} name
 * @param {string[]} available
 * @returns {string} How to get an available dtype, without loss where one allows that.
 */
export function widerDType(name: string, available: string[]): string;
