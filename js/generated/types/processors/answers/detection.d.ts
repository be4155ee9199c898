/**
 * Python's `post_process_object_detection`.
 * @param {Processor} processor
 * @param {ModelOutputs} outputs `logits` and `pred_boxes`.
 * @param {ObjectDetectionOptions} [options]
 * @returns {DetectedObject[][]} For each image, best first.
 */
export function postProcessObjectDetection(processor: Processor, outputs: ModelOutputs, options?: ObjectDetectionOptions): DetectedObject[][];
export type DetectionSettings = {
    /**
     * A box needs a score above this. 0.5 or 0.1, by the class.
     */
    threshold?: number | undefined;
    /**
     * For ConditionalDetr, DeformableDetr and RfDetr: the most boxes.
     */
    topK?: Integer | undefined;
};
export type ObjectDetectionOptions = SizesOption & DetectionSettings;
export type DetectedObject = {
    box: [x1: number, y1: number, x2: number, y2: number];
    score: number;
    label: number;
};
/**
 * From `[queries, classes]` to the scores of the candidates, and each one's query and label.
 */
export type Scoring = (logits: Tensor) => {
    scores: Tensor;
    identify: (index: number) => number[];
};
export type Detector = {
    scoring: Scoring;
    threshold: number;
    /**
     * Without it, there are as many boxes as queries at most.
     */
    topK?: number | undefined;
    takesTopK?: boolean | undefined;
    /**
     * The model saw the photo at the top left of a square.
     */
    isSquare?: boolean | undefined;
};
import type { Processor } from '../processor.js';
import type { ModelOutputs } from './inputs.js';
import type { Integer } from '../../arguments.js';
import type { SizesOption } from './inputs.js';
import type { Tensor } from '../../tensor/tensor.js';
