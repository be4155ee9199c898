/**
 * Frames as `torch.stft` centers them, under a periodic Hann window.
 * @param {number} size
 * @param {number} hop
 * @returns {c.dlw_framing}
 */
export function centeredFrames(size: number, hop: number, window_length?: number): c.dlw_framing;
/**
 * Filters on HTK's scale, or librosa's.
 * @param {'htk' | 'slaney'} kind
 * @param {{count: number, rate: number, size: number}} bands `size` is the FFT's.
 * @returns {c.dlw_filters}
 */
export function melFilters(kind: "htk" | "slaney", { count, rate, size }: {
    count: number;
    rate: number;
    size: number;
}): c.dlw_filters;
/**
 * Kaldi's `fbank`. Its frames have 25 ms, and start every 10.
 * @param {object} settings
 * @param {number} settings.count
 * @param {number} settings.rate
 * @param {'povey' | 'hann'} settings.window
 * @param {number} settings.gain
 * @param {number} [settings.frameRate] The rate at which those times are counted.
 */
export function kaldiRecipe({ count, rate, window, gain, frameRate }: {
    count: number;
    rate: number;
    window: "povey" | "hann";
    gain: number;
    frameRate?: number | undefined;
}): {
    framing: {
        fft_size: number;
        length: number;
        window_length: number;
        hop: number;
        window: 0 | 2;
        is_symmetric: boolean;
        gain: number;
        removes_mean: boolean;
        preemphasis: number;
    };
    filters: {
        count: number;
        scale: 2;
        low_hertz: number;
        high_hertz: number;
        bin_hertz: number;
    };
    exponent: number;
    log_scale: number;
    floor: number;
};
export function powerOfTwoFrom(length: number): number;
import type * as c from '../../generated/audio/features.js';
