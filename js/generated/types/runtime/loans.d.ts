export function readLoan(handle: number, offset: number, address: number, nbytes: number): void;
export function writeLoan(handle: number, offset: number, address: number, nbytes: number): void;
/**
 * By handle.
 * @type {Uint8Array[]}
 */
export const loans: Uint8Array[];
export type Transfer = (handle: number, offset: number, address: number, nbytes: number) => void;
