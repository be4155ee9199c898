/**
 * A whole tensor keeps the file's strides, unless they leave gaps. So one that repeats its elements
 * takes no more memory than they do.
 * @param {Place} place
 * @param {Selection} selection
 * @param {Transfer} transfer
 */
export function readSelection(place: Place, selection: Selection, transfer: Transfer): Promise<Tensor>;
import type { Place } from '../formats/format.js';
import type { Selection } from './select.js';
import type { Transfer } from '../sources/transfer.js';
import { Tensor } from '../../tensor/tensor.js';
