/** @param {Reader} reader */
export function isGguf(reader: Reader): boolean;
/** @param {Reader} reader */
export function readPart(reader: Reader): Promise<{
    found: Map<string, string | Entry>;
    metadata: {
        [k: string]: import("./header.js").GgufValue;
    };
}>;
import type { Reader } from '../../reader.js';
import type { Entry } from '../format.js';
