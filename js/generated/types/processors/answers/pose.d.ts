/**
 * Python's `post_process_pose_estimation`.
 * @param {Processor} processor
 * @param {ModelOutputs} outputs `heatmaps`.
 * @param {PoseEstimationOptions} options
 * @returns {Pose[][]} For each image, a pose for each of its boxes.
 */
export function postProcessPoseEstimation(processor: Processor, outputs: ModelOutputs, options: PoseEstimationOptions): Pose[][];
export type PoseEstimationOptions = {
    /**
     * Those that `process` was given.
     */
    boxes: NonNullable<ProcessOptions["boxes"]>;
    /**
     * Of the blur before a keypoint is placed. 11 by default.
     */
    kernelSize?: Integer | undefined;
};
export type Keypoint = [x: number, y: number, score: number];
export type Pose = {
    keypoints: Keypoint[];
};
import type { Processor } from '../processor.js';
import type { ModelOutputs } from './inputs.js';
import type { ProcessOptions } from '../processor.js';
import type { Integer } from '../../arguments.js';
