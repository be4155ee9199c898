/**
 * Lends `work` the file.
 * @template Result
 * @param {any} source
 * @param {(file: File) => Promise<Result>} work
 * @returns {Promise<Result>}
 */
export function withFile<Result>(source: any, work: (file: File) => Promise<Result>): Promise<Result>;
/**
 * @param {Uint8Array} bytes A few.
 * @returns {string} A character for each.
 */
export function toLatin1(bytes: Uint8Array): string;
export type File = {
    /**
     * For messages.
     */
    label: string;
    size: number;
    /**
     * Fewer bytes only if the file
     * ends. They are valid until the next call.
     */
    read: (start: number, end: number) => Promise<Uint8Array>;
};
