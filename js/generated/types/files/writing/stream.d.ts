/**
 * @param {unknown} sink
 * @returns {Promise<WritableStreamDefaultWriter<Uint8Array>>}
 */
export function toStreamWriter(sink: unknown): Promise<WritableStreamDefaultWriter<Uint8Array>>;
export class TensorStream {
    /** @param {WritableStreamDefaultWriter<Uint8Array>} writer */
    constructor(writer: WritableStreamDefaultWriter<Uint8Array>);
    /** @param {Uint8Array} bytes */
    writeBytes(bytes: Uint8Array): Promise<void>;
    /**
     * Throws at once for a tensor with no data. Its storage is held until it is written.
     * @param {Tensor} tensor
     */
    write(tensor: Tensor): Promise<void>;
    close(): Promise<void>;
    /** @param {unknown} reason */
    abort(reason: unknown): Promise<void>;
    #private;
}
import type { Tensor } from '../../tensor/tensor.js';
