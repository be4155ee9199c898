/** `dlpack-wasm/audio`: from a file or a microphone to a speech model's input, with Python's numbers. */
export { encodeWav } from './encode-wav.js';
export { createAudioProcessor } from './extractors/processor.js';
export { readAudio } from './reading/read-audio.js';
export { resample } from './resample.js';
export { fbank, istft, melSpectrogram, stft } from './spectra.js';
export { createAudioStream } from './stream.js';

/** @typedef {import('./samples.js').Samples} Samples */
/** @typedef {import('./recording.js').Audio} Audio */
/** @typedef {import('./reading/read-audio.js').AudioSource} AudioSource */
/** @typedef {import('./reading/read-audio.js').ReadAudioOptions} ReadAudioOptions */
/** @typedef {import('./encode-wav.js').EncodeWavOptions} EncodeWavOptions */
/** @typedef {import('./resample.js').ResampleOptions} ResampleOptions */
/** @typedef {import('./stream.js').AudioStream} AudioStream */
/** @typedef {import('./stream.js').AudioStreamOptions} AudioStreamOptions */
/** @typedef {import('./spectra.js').StftOptions} StftOptions */
/** @typedef {import('./spectra.js').IstftOptions} IstftOptions */
/** @typedef {import('./spectra.js').MelSpectrogramOptions} MelSpectrogramOptions */
/** @typedef {import('./spectra.js').FbankOptions} FbankOptions */
/** @typedef {import('./extractors/processor.js').AudioProcessor} AudioProcessor */
/** @typedef {import('./extractors/processor.js').AudioProcessorOptions} AudioProcessorOptions */
/** @typedef {import('./extractors/processor.js').AudioProcessOptions} AudioProcessOptions */
/** @typedef {import('./extractors/processor.js').AudioProcessFromOptions} AudioProcessFromOptions */
