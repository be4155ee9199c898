export namespace CLASSIFIERS {
    export let Beit: import("./base.js").ProcessorClass;
    export { Bit };
    export { Bit as ChineseCLIP };
    export let CLIP: import("./base.js").ProcessorClass;
    export let ConvNext: import("./base.js").ProcessorClass;
    export let DeiT: import("./base.js").ProcessorClass;
    export let DINOv3ViT: import("./base.js").ProcessorClass;
    export let EfficientNet: import("./base.js").ProcessorClass;
    export let Levit: import("./base.js").ProcessorClass;
    export { MobileNetV1 };
    export let MobileNetV2: import("./base.js").ProcessorClass;
    export let MobileViT: import("./base.js").ProcessorClass;
    export let PoolFormer: import("./base.js").ProcessorClass;
    export let Pvt: import("./base.js").ProcessorClass;
    export let Siglip: import("./base.js").ProcessorClass;
    export let Siglip2: import("./base.js").ProcessorClass;
    export { ViT };
}
declare const Bit: import("./base.js").ProcessorClass;
declare const MobileNetV1: import("./base.js").ProcessorClass;
import { ViT } from './base.js';
export {};
