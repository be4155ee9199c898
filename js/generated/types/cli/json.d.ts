/**
 * @param {unknown} value
 * @param {number} [indent]
 */
export function toJson(value: unknown, indent?: number): string;
/**
 * A value of a file's metadata, as text.
 * @param {unknown} value
 */
export function toText(value: unknown): string;
