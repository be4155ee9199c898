export class Frame {
    /** @type {View[]} The call's tensors, whose storage a result may share. */
    views: View[];
    /**
     * @param {number} nbytes
     * @returns {number} The address of that much room, until `close()`.
     */
    reserve(nbytes: number): number;
    close(): void;
    #private;
}
import type { View } from './view.js';
