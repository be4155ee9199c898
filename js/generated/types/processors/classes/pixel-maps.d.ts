export namespace PIXEL_MAPS {
    export let CHMv2: import("./base.js").ProcessorClass;
    export let DepthPro: import("./base.js").ProcessorClass;
    export { DPT };
    export let GLPN: import("./base.js").ProcessorClass;
    export { MaskFormer as Mask2Former };
    export { MaskFormer };
    export let Sam: import("./base.js").ProcessorClass;
    export let Sam2: import("./base.js").ProcessorClass;
    export { Sam3 };
    export let Segformer: import("./base.js").ProcessorClass;
    export let Swin2SR: import("./base.js").ProcessorClass;
    export let VitMatte: import("./base.js").ProcessorClass;
    export let ZoeDepth: import("./base.js").ProcessorClass;
}
declare const DPT: import("./base.js").ProcessorClass;
declare const MaskFormer: import("./base.js").ProcessorClass;
declare const Sam3: import("./base.js").ProcessorClass;
export {};
