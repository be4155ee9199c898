/**
 * @param {unknown} file Parsed.
 * @param {string} section The key that holds the settings, if this is a `processor_config.json`.
 * @returns {Keys}
 */
export function settingsIn(file: unknown, section: string): Keys;
/**
 * @param {Keys} given
 * @param {FileKind[]} kinds A model's own file may have the keys of any other, so it goes first.
 */
export function refuseFiles(given: Keys, kinds: FileKind[]): void;
export namespace MODEL_FILE {
    let keys: string[];
    let what: string;
}
export namespace VIDEO_FILE {
    let keys_1: string[];
    export { keys_1 as keys };
    let what_1: string;
    export { what_1 as what };
}
export namespace AUDIO_FILE {
    let keys_2: string[];
    export { keys_2 as keys };
    let what_2: string;
    export { what_2 as what };
}
export namespace TOKENIZER_FILE {
    let keys_3: string[];
    export { keys_3 as keys };
    let what_3: string;
    export { what_3 as what };
}
/**
 * Any of `keys` gives it away.
 */
export type FileKind = {
    keys: string[];
    what: string;
};
import type { Keys } from './config.js';
