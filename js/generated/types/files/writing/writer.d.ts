/**
 * Writes the header of a safetensors file, and gives the means to write its tensors.
 * @param {WritableStream | string | URL} sink A path is for Node. Its file appears only when whole.
 * @param {Map<string, Tensor> | Record<string, Tensor>} tensors Meta tensors will do.
 * @param {WriterOptions} [options]
 * @returns {Promise<SafetensorsWriter>}
 */
export function createSafetensorsWriter(sink: WritableStream | string | URL, tensors: Map<string, Tensor> | Record<string, Tensor>, options?: WriterOptions): Promise<SafetensorsWriter>;
export type WriterOptions = {
    metadata?: Record<string, string>;
};
export type SafetensorsWriter = {
    /**
     * The order to write in.
     */
    names: readonly string[];
    /**
     * A whole tensor, or its next rows.
     * Do not change its values until this settles.
     */
    write: (name: string, tensor: Tensor) => Promise<void>;
    /**
     * Before all is written, it aborts and is `DLW_INVALID`.
     */
    close: () => Promise<void>;
    /**
     * Gives the file up. After `close` it does nothing.
     */
    abort: () => Promise<void>;
};
import type { Tensor } from '../../tensor/tensor.js';
