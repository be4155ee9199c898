export function toFinite(value: unknown, name: string): number;
/**
 * @param {unknown} value
 * @param {string} name
 * @param {Convert} [convert]
 * @returns {number} `OPEN` if it is absent.
 */
export function orOpen(value: unknown, name: string, convert?: Convert): number;
/**
 * @param {unknown} width
 * @param {unknown} height
 * @param {string} name
 */
export function toSides(width: unknown, height: unknown, name: string): number[];
/**
 * @param {unknown} value
 * @param {number} length
 * @param {string} name
 * @param {Convert} [convert]
 */
export function toNumbers(value: unknown, length: number, name: string, convert?: Convert): number[];
/**
 * @param {unknown} value
 * @param {number} channels
 * @param {string} name
 * @param {Convert} [convert]
 * @returns {number[]} Always three.
 */
export function perChannel(value: unknown, channels: number, name: string, convert?: Convert): number[];
export type Convert = (value: unknown, name: string) => number;
