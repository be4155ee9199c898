export namespace VISION_LANGUAGE {
    export let Blip: import("./base.js").ProcessorClass;
    export let Gemma3: import("./base.js").ProcessorClass;
    export let Gemma4: import("./base.js").ProcessorClass;
    export let Glm46V: import("./base.js").ProcessorClass;
    export { Idefics3 };
    export let Janus: import("./base.js").ProcessorClass;
    export let Lfm2Vl: import("./base.js").ProcessorClass;
    export { Llava };
    export { LlavaNext };
    export let LlavaOnevision: import("./base.js").ProcessorClass;
    export let Pixtral: import("./base.js").ProcessorClass;
    export { Qwen2VL };
    export { Idefics3 as SmolVLM };
}
declare const Idefics3: import("./base.js").ProcessorClass;
declare const Llava: import("./base.js").ProcessorClass;
declare const LlavaNext: import("./base.js").ProcessorClass;
declare const Qwen2VL: import("./base.js").ProcessorClass;
export {};
