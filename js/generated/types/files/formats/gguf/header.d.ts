/** @param {Reader} reader */
export function readHeader(reader: Reader): Promise<{
    metadata: {
        [k: string]: GgufValue;
    };
    tensors: Description[];
    end: number;
    isLittleEndian: boolean;
}>;
export type GgufScalar = number | bigint | boolean | string;
export type GgufValue = GgufScalar | GgufArray;
export type GgufArray = GgufValue[];
export type Description = {
    name: string;
    /**
     * In NumPy's order.
     */
    shape: number[];
    /**
     * ggml's number for its encoding.
     */
    type: number;
    /**
     * From the start of the data.
     */
    offset: number;
};
import type { Reader } from '../../reader.js';
