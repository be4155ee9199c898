/** @typedef {(value: unknown, name: string) => number} Convert */
/**
 * @param {unknown} value
 * @param {string} name
 * @param {Convert} convert
 */
export function toOptional(value: unknown, name: string, convert: Convert): number | undefined;
/**
 * C takes a size of 0 for an absent one, so it cannot be the one to refuse that.
 * @param {unknown} value
 * @param {string} name
 */
export function toOptionalSize(value: unknown, name: string): number | undefined;
/**
 * @param {{width?: unknown, height?: unknown}} given
 * @param {string} name
 */
export function toSides({ width, height }: {
    width?: unknown;
    height?: unknown;
}, name: string): {
    width: number;
    height: number;
};
/**
 * @param {{width?: unknown, height?: unknown}} given
 * @param {string} name
 */
export function toOptionalSides({ width, height }: {
    width?: unknown;
    height?: unknown;
}, name: string): {
    width: number | undefined;
    height: number | undefined;
};
/**
 * @param {unknown} value
 * @param {number} length
 * @param {string} name
 * @param {Convert} [convert]
 */
export function toNumbers(value: unknown, length: number, name: string, convert?: Convert): number[];
/**
 * @param {unknown} value One number, or one for each channel.
 * @param {number} channels
 * @param {string} name
 * @param {Convert} [convert]
 * @returns {number[] | undefined} Nothing if it is absent.
 */
export function perChannel(value: unknown, channels: number, name: string, convert?: Convert): number[] | undefined;
/** @param {unknown} range The values that show as 0 and 255, if it is given. */
export function toRange(range: unknown): {
    low: number;
    high: number;
    is_given: boolean;
} | undefined;
export type Convert = (value: unknown, name: string) => number;
