/**
 * The result's `finish` follows the last read. Until it resolves, what was read may be damaged.
 * @param {string} location
 * @param {string} output Resolved.
 * @param {Headers} headers
 */
export function openForConverting(location: string, output: string, headers: Headers): Promise<{
    finish: () => Promise<void>;
    close: () => void;
    format: import("../files/formats/format.js").FormatName;
    /**
     * Meta tensors.
     */
    tensors: Map<string, import("../index.js").Tensor>;
    metadata: Record<string, unknown>;
    /**
     * The names that cannot be read, each with the reason.
     */
    skipped: Map<string, string>;
    /**
     * The names in a list of Files that were passed over, in their order.
     */
    unused: string[];
    /**
     * How
     * the file holds a tensor, before any zip compression: as its dtype, or in codes such as `'Q4_K'`.
     * For a tied weight, `sharedWith` is the first name that is the same view of the same bytes.
     */
    stored: (name: string) => {
        encoding: string;
        nbytes: number;
        sharedWith?: string;
    };
    /**
     * Fetches only the bytes asked for.
     */
    read: (name: string, options?: import("../files/open.js").ReadOptions) => Promise<import("../index.js").Tensor>;
}>;
/**
 * One for each layer, since each may read from the next: a field in an encoding of its own, a deflated
 * member of a zip, and a server that ignores ranges.
 */
export type Cursors = Record<"decoding" | "inflating" | "downloading", Cursor>;
import { Cursor } from '../files/sources/cursor.js';
