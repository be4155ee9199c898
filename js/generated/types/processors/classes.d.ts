/** @type {Record<string, ProcessorClass>} By name, without `ImageProcessor`. */
export const CLASSES: Record<string, ProcessorClass>;
export type ProcessorClass = {
    defaults: Keys;
    /**
     * Its geometry, in order.
     */
    steps: steps.Step[];
    encoding: encodings.Encoder;
    draw: import("./draw.js").Draw;
    outputs: outputs.Output[];
    oldKeys?: old.OldKeys | undefined;
    /**
     * Python has no Pillow class of this name.
     */
    lacksPil?: boolean | undefined;
    /**
     * It resizes with no `size`, and `resample` may be null.
     */
    lacksSize?: boolean | undefined;
};
import type { Keys } from './config.js';
import * as steps from './steps.js';
import * as encodings from './encodings.js';
import * as outputs from './outputs.js';
import * as old from './old-keys.js';
