export function ast(config: import("./config.js").Config): import("./classes.js").Extraction;
export function speech2Text(config: import("./config.js").Config): import("./classes.js").Extraction;
export function seamlessM4T(config: import("./config.js").Config): import("./classes.js").Extraction;
