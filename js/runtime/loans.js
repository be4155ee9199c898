/** The arrays that calls under way have lent to C, which copies from and to them piece by piece. */
import { copyIn, copyOut } from './linear-memory.js';

/**
 * By handle.
 * @type {Uint8Array[]}
 */
export const loans = [];

/** @typedef {(handle: number, offset: number, address: number, nbytes: number) => void} Transfer */

/** @type {(handle: number, offset: number, nbytes: number) => Uint8Array} */
const partOf = (handle, offset, nbytes) => loans[handle].subarray(offset, offset + (nbytes >>> 0));

/** @type {Transfer} */
export function readLoan(handle, offset, address, nbytes) {
  copyIn(partOf(handle, offset, nbytes), address >>> 0);
}

/** @type {Transfer} */
export function writeLoan(handle, offset, address, nbytes) {
  copyOut(address >>> 0, partOf(handle, offset, nbytes));
}
