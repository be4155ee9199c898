/** @import { Copier } from '../files/sources/cursor.js' */
/** @import { Source } from '../files/sources/source.js' */
/** @import { Transfer } from '../files/sources/transfer.js' */
export class Spool {
    /** @param {string} neighbor The file lies beside this path: the system's temporary folder may be memory. */
    constructor(neighbor: string);
    /** @type {Copier} */
    copy: Copier;
    close(): void;
    #private;
}
import type { Copier } from '../files/sources/cursor.js';
