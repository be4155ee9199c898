export function whisper(config: Config): import("./classes.js").Extraction;
export function graniteSpeech(config: Config): import("./classes.js").Extraction;
export function parakeet(config: Config): import("./classes.js").Extraction;
export function clap(config: Config): import("./classes.js").Extraction;
export function gemma3nAudio(config: Config): import("./classes.js").Extraction;
import type { Config } from './config.js';
