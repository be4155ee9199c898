export class OpenFile {
    /**
     * @param {Checkpoint} checkpoint
     * @param {Settings} settings
     */
    constructor({ entries, skipped, absent, label }: Checkpoint, settings: Settings);
    skipped: Map<string, string>;
    /** @type {Map<string, Tensor>} */
    tensors: Map<string, Tensor>;
    /** @param {string} name */
    stored(name: string): {
        encoding: string;
        nbytes: number;
    } | {
        sharedWith: string | undefined;
        encoding: string;
        nbytes: number;
    };
    /**
     * @param {string} name
     * @param {unknown} options
     */
    read(name: string, options: unknown): Promise<Tensor>;
    close(): void;
    #private;
}
import type { Tensor } from '../tensor/tensor.js';
import type { Checkpoint } from './checkpoint.js';
import type { Settings } from './sources/transfer.js';
