export const Detr: import("./base.js").ProcessorClass;
export namespace DETECTORS {
    export { Detr as ConditionalDetr };
    export { Detr as DeformableDetr };
    export { Detr };
    export { Detr as GroundingDino };
    export let Owlv2: import("./base.js").ProcessorClass;
    export let OwlViT: import("./base.js").ProcessorClass;
    export let RfDetr: import("./base.js").ProcessorClass;
    export let RTDetr: import("./base.js").ProcessorClass;
    export let VitPose: import("./base.js").ProcessorClass;
    export let Yolos: import("./base.js").ProcessorClass;
}
