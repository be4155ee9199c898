/**
 * @param {Tensor} meta
 * @param {Blocks} blocks
 */
export function rawLayout({ shape, strides, offset }: Tensor, { size, nbytes }: Blocks): Tensor;
/**
 * Checks all that can be checked without the file.
 * @param {Entry} entry
 * @param {Partial<Record<keyof PartOptions, unknown>>} options
 * @returns {Selection}
 */
export function select(entry: Entry, { rows, slice, indices, dtype, raw }: Partial<Record<keyof PartOptions, unknown>>): Selection;
export const PART_KEYS: readonly ["rows", "slice", "indices", "dtype", "raw"];
/**
 * Give at most one of `rows`, `slice` and `indices`.
 */
export type PartOptions = {
    /**
     * `[start, stop]` on axis 0, as in `slice`.
     */
    rows?: readonly (number | null)[] | undefined;
    /**
     * The arguments of `Tensor.slice`.
     */
    slice?: readonly SliceSpec[] | undefined;
    /**
     * Rows of axis 0, as in `take`.
     */
    indices?: Integers | Tensor | undefined;
    /**
     * Casts as the bytes arrive.
     */
    dtype?: DTypeLike | undefined;
    /**
     * Gives a block-encoded tensor's bytes, as `uint8 [..., rowBytes]`.
     */
    raw?: boolean | undefined;
};
/**
 * The result holds the elements of `part` once for each of `offsets`.
 */
export type Selection = {
    /**
     * A meta view of the stored tensor.
     */
    part: Tensor;
    /**
     * In elements, each in place of the offset of `part`.
     */
    offsets: number[];
    /**
     * The shape that `offsets` have in the result.
     */
    outerShape: readonly number[];
    /**
     * Of the result.
     */
    dtype: string;
    keepsStrides: boolean;
    blocks?: Blocks | undefined;
    adjust?: Entry["adjust"];
};
import { Tensor } from '../../tensor/tensor.js';
import type { Blocks } from '../formats/format.js';
import type { Entry } from '../formats/format.js';
import type { SliceSpec } from '../../tensor/slices.js';
import type { Integers } from '../../arguments.js';
import type { DTypeLike } from '../../runtime/dtype.js';
