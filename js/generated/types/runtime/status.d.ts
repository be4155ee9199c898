/** @param {number} status What an export returned. */
export function check(status: number): void;
/**
 * @param {number} pointer What an allocating primitive returned.
 * @returns {number} The address.
 */
export function requireAllocated(pointer: number): number;
