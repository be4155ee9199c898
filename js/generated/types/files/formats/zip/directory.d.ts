/** @param {Reader} reader */
export function isZip(reader: Reader): boolean;
/**
 * In the order of their bytes, which lie apart.
 * @param {Reader} reader
 */
export function membersOf(reader: Reader): Promise<Member[]>;
export namespace SIGNATURES {
    let local: number;
    let member: number;
    let end: number;
    let end64: number;
    let locator: number;
}
export const LOCAL_BYTES: 30;
/** The method that does not compress. */
export const STORED: 0;
/** PyTorch can be told to write this in place of every checksum. */
export const NO_CHECKSUM: 0;
/** In a field of 32 bits, it says that the value is in the extra field of this id. */
export const SEE_ZIP64: number;
export const ZIP64_EXTRA: 1;
export type Member = {
    name: string;
    flags: number;
    method: number;
    crc: number;
    size: number;
    packedSize: number;
    /**
     * Of its local header, which its bytes follow.
     */
    offset: number;
    /**
     * Where the next thing in the archive starts.
     */
    limit: number;
};
import type { Reader } from '../../reader.js';
