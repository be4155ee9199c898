/**
 * As `torch.stft`, one-sided.
 * @param {Samples} samples
 * @param {StftOptions} options
 * @returns {Tensor} `complex64 [..., nFft / 2 + 1, frames]`
 */
export function stft(samples: Samples, options: StftOptions): Tensor;
/**
 * As `torch.istft`: the samples that have this spectrum.
 * @param {Tensor} spectrum Complex, `[..., nFft / 2 + 1, frames]`.
 * @param {IstftOptions} options
 * @returns {Tensor} `float32 [..., T]`
 */
export function istft(spectrum: Tensor, options: IstftOptions): Tensor;
/**
 * As torchaudio's `MelSpectrogram`.
 * @param {Samples} samples
 * @param {MelSpectrogramOptions} options
 * @returns {Tensor} `float32 [..., nMels, frames]`
 */
export function melSpectrogram(samples: Samples, options: MelSpectrogramOptions): Tensor;
/**
 * As `torchaudio.compliance.kaldi.fbank`: the logarithms of mel bands' energies.
 * @param {Samples} samples `[T]`
 * @param {FbankOptions} [options]
 * @returns {Tensor} `float32 [frames, nMels]`
 */
export function fbank(samples: Samples, options?: FbankOptions): Tensor;
export type StftOptions = {
    /**
     * The samples of a frame, from 2 to 65,536.
     */
    nFft: number;
    /**
     * From one frame to the next: `nFft / 4`.
     */
    hopLength?: number | undefined;
    /**
     * Of the window, which lies in the middle of a frame: `nFft`.
     */
    winLength?: number | undefined;
    /**
     * The named ones are periodic.
     */
    window?: Samples | "hann" | "hamming" | undefined;
    /**
     * Whether frames are centered on their times: true.
     */
    center?: boolean | undefined;
    /**
     * What centered frames see past the ends.
     */
    padMode?: "constant" | "reflect" | undefined;
};
/**
 * `length` is the result's.
 */
export type IstftOptions = StftOptions & {
    length?: number;
};
export type MelOptions = {
    sampleRate: number;
    /**
     * The bands: 128.
     */
    nMels?: number | undefined;
    /**
     * In hertz: 0.
     */
    fMin?: number | undefined;
    /**
     * Half the sample rate.
     */
    fMax?: number | undefined;
    /**
     * The exponent of the magnitudes: 2.
     */
    power?: number | undefined;
    /**
     * `'slaney'` gives every filter the same area.
     */
    norm?: "slaney" | null | undefined;
    melScale?: "htk" | "slaney" | undefined;
};
/**
 * Here `nFft` is 400 by default, and `hopLength` half the window.
 */
export type MelSpectrogramOptions = MelOptions & Partial<StftOptions>;
export type FbankOptions = {
    /**
     * 16,000.
     */
    sampleRate?: number | undefined;
    /**
     * The bands: 23.
     */
    nMels?: number | undefined;
    window?: "povey" | "hamming" | "hanning" | "rectangular" | undefined;
    /**
     * In milliseconds: 25.
     */
    frameLength?: number | undefined;
    /**
     * In milliseconds: 10.
     */
    frameShift?: number | undefined;
    /**
     * In hertz: 20.
     */
    fMin?: number | undefined;
    /**
     * Unless it is positive, it counts from half the sample rate: 0.
     */
    fMax?: number | undefined;
    /**
     * 0.97.
     */
    preemphasis?: number | undefined;
    /**
     * Whether frames stay inside the clip: true.
     */
    snipEdges?: boolean | undefined;
};
import type { Samples } from './samples.js';
import type { Tensor } from '../tensor/tensor.js';
