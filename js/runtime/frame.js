/** The memory that holds one call's arguments and results. */
import { DLW_FRAME_BYTES } from '../generated/core/exchange.js';
import { started } from './linear-memory.js';
import { loans } from './loans.js';
import { requireAllocated } from './status.js';

/** @import { View } from './view.js' */

const ALIGNMENT = 16;

/** Frames are a stack, as reading a result may take another call, such as for a new dtype's name. */
let usedBytes = 0;

export class Frame {
  #start = usedBytes;
  #firstLoan = loans.length;
  /** @type {number[] | undefined} What did not fit the stack. */
  #blocks;
  /** @type {View[]} The call's tensors, whose storage a result may share. */
  views = [];

  /**
   * @param {number} nbytes
   * @returns {number} The address of that much room, until `close()`.
   */
  reserve(nbytes) {
    const padded = Math.ceil(nbytes / ALIGNMENT) * ALIGNMENT;
    if (usedBytes + padded <= DLW_FRAME_BYTES) {
      usedBytes += padded;
      return started.frames + usedBytes - padded;
    }
    const block = requireAllocated(started.core.allocate(nbytes));
    (this.#blocks ??= []).push(block);
    started.data = new DataView(started.memory.buffer);
    return block;
  }

  close() {
    usedBytes = this.#start;
    while (loans.length > this.#firstLoan) loans.pop();
    this.#blocks?.forEach((block) => started.core.deallocate(block));
  }
}
