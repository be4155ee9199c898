/**
 * @param {unknown} file A parsed `preprocessor_config.json` or `processor_config.json`.
 * @param {unknown} type The class's name, in place of the file's.
 * @returns {Extraction & {sampleRate: number}}
 */
export function readConfig(file: unknown, type: unknown): Extraction & {
    sampleRate: number;
};
export type Extraction = {
    /**
     * The most samples of a clip that Python does not cut.
     */
    maxLength?: number | undefined;
    /**
     * How many of a longer clip's are kept: `maxLength`.
     */
    truncatedLength?: number | undefined;
    /**
     * It may change the clips.
     */
    run: (clips: Tensor[]) => Record<string, Tensor>;
};
/**
 * Reads all that it needs of a config.
 */
export type Build = (config: Config) => Extraction;
import type { Tensor } from '../../tensor/tensor.js';
import { Config } from './config.js';
