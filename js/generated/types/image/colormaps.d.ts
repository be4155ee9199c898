/** From dark blue through green to dark red, which shows fine steps. By Anton Mikhailov, of Google. */
export const TURBO: readonly (readonly number[])[];
/** From purple to yellow, ever brighter. By Stéfan van der Walt, Nathaniel Smith and Eric Firing. */
export const VIRIDIS: readonly (readonly number[])[];
