/**
 * @param {unknown} value
 * @param {string} name
 */
export function toCount(value: unknown, name: string): number;
/**
 * @param {unknown} value
 * @param {string} name
 */
export function toRate(value: unknown, name: string): number;
/**
 * @param {unknown} value
 * @param {string} name
 */
export function toPositive(value: unknown, name: string): number;
/**
 * An option that may be absent.
 * @template {string} Key
 * @param {Partial<Record<Key, unknown>>} options
 * @param {Key} key
 * @param {(value: unknown, name: string) => number} convert
 */
export function optional<Key extends string>(options: Partial<Record<Key, unknown>>, key: Key, convert: (value: unknown, name: string) => number): number | undefined;
