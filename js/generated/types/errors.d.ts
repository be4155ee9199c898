/** @typedef {keyof typeof CLASSES} ErrorCode */
/** @typedef {Error & {code: ErrorCode}} Failure */
/** @param {string} unit One UTF-16 code unit, to spell as in a JS string. */
export function escapeUnit(unit: string): string;
/**
 * Spells out what a terminal would act on: controls, line breaks and changes of direction.
 * @param {string} text
 */
export function escapeControls(text: string): string;
/**
 * @param {ErrorCode} code
 * @param {string} message
 * @param {ErrorOptions} [options]
 * @returns {Failure}
 */
export function failure(code: ErrorCode, message: string, options?: ErrorOptions): Failure;
/**
 * The built-in kind of a value, such as `Float32Array`. It holds across realms.
 * @param {unknown} value
 */
export function kindOf(value: unknown): string;
/**
 * A short spelling of any value, for a message.
 * @param {unknown} value
 * @returns {string}
 */
export function quote(value: unknown): string;
/**
 * @param {string} name What the caller calls the argument.
 * @param {string} expected
 * @param {unknown} value
 */
export function invalid(name: string, expected: string, value: unknown): Failure;
export type ErrorCode = keyof typeof CLASSES;
export type Failure = Error & {
    code: ErrorCode;
};
declare namespace CLASSES {
    let DLW_INVALID: TypeErrorConstructor;
    let DLW_RANGE: RangeErrorConstructor;
    let DLW_OVERFLOW: RangeErrorConstructor;
    let DLW_NO_MEMORY: RangeErrorConstructor;
    let DLW_LAYOUT: ErrorConstructor;
    let DLW_NO_DATA: ErrorConstructor;
    let DLW_READ_ONLY: ErrorConstructor;
    let DLW_UNSUPPORTED: ErrorConstructor;
    let DLW_DISPOSED: ErrorConstructor;
    let DLW_FORMAT: ErrorConstructor;
    let DLW_IO: ErrorConstructor;
}
export {};
