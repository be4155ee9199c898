export function smolKeys(given: import("../config.js").Keys, defaults: import("../config.js").Keys): import("../config.js").Keys;
export function vjepaKeys(given: import("../config.js").Keys, defaults: import("../config.js").Keys): import("../config.js").Keys;
