export namespace DOCUMENTS {
    let Donut: import("./base.js").ProcessorClass;
    let GotOcr2: import("./base.js").ProcessorClass;
    let LayoutLMv3: import("./base.js").ProcessorClass;
    let Nougat: import("./base.js").ProcessorClass;
}
