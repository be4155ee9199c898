/**
 * Reads a model's audio settings, to give the tensors that Python's transformers 5.17 gives.
 * @param {object} config A parsed `preprocessor_config.json` or `processor_config.json`.
 * @param {AudioProcessorOptions} [options]
 * @returns {AudioProcessor}
 */
export function createAudioProcessor(config: object, options?: AudioProcessorOptions): AudioProcessor;
export type Extractor = ReturnType<typeof readConfig>;
/**
 * Samples are `[T]`, at the processor's rate.
 */
export type Clip = Samples | Audio;
export type AudioProcessorOptions = {
    /**
     * The class, such as `'WhisperFeatureExtractor'`, in place of the config's.
     */
    type?: string | undefined;
};
export type AudioProcessOptions = {
    /**
     * Keeps the start of a clip that is too long, which is otherwise refused.
     */
    truncate?: boolean | undefined;
    /**
     * Of the results that are floats: `float32`.
     */
    dtype?: DTypeLike | undefined;
};
export type AudioProcessFromOptions = AudioProcessOptions & {
    decode?: Decode;
};
export type AudioProcessor = {
    /**
     * The model's.
     */
    sampleRate: number;
    /**
     *   Makes a model's inputs, by Python's names, from one clip or from a batch.
     */
    process: (clip: Clip | readonly Clip[], options?: AudioProcessOptions) => Record<string, Tensor>;
    /**
     * As `process`, from all that `readAudio` takes.
     */
    processFrom: (source: AudioSource | Samples | readonly (AudioSource | Samples)[], options?: AudioProcessFromOptions) => Promise<Record<string, Tensor>>;
};
import { readConfig } from './classes.js';
import type { Samples } from '../samples.js';
import type { Audio } from '../recording.js';
import type { DTypeLike } from '../../runtime/dtype.js';
import type { Decode } from '../reading/compressed.js';
import { Tensor } from '../../tensor/tensor.js';
import type { AudioSource } from '../reading/read-audio.js';
