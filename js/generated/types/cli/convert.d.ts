/**
 * The canonical name of the dtype that `--dtype` asks for.
 * @param {string} name
 */
export function toFloatDType(name: string): string;
/**
 * @param {Conversion} conversion
 * @returns {Promise<string[]>} The lines to print.
 */
export function convert(conversion: Conversion): Promise<string[]>;
export type Conversion = {
    source: string;
    output: string;
    dtype?: string | undefined;
    force?: boolean | undefined;
    headers: Headers;
    warn: (line: string) => void;
};
