/** Keeps its place in one source at a time. Its reads must not overlap. */
export class Cursor {
    /**
     * @param {Source} source
     * @returns {Source}
     */
    over(source: Source): Source;
    close(): void;
    #private;
}
import type { Source } from './source.js';
