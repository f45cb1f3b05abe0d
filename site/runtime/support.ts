/** Whether this browser can run the solver at all. */

const BROWSERS = "Safari 16.4, Chrome or Edge 111, Firefox 121, and later";

/** A module whose one type, `() => v128`, is valid only with SIMD. */
const NEEDS_SIMD = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 0, 1, 0x7b);

export const NO_WEBASSEMBLY = `WebAssembly is turned off in this browser, and solving and hints need it. Lockdown Mode and other strict security settings do that: allow this site there. Flowlink works in ${BROWSERS}.`;
export const NO_SIMD = `This browser’s WebAssembly lacks SIMD, which the fast solver needs. Flowlink works in ${BROWSERS}.`;

export function hasWebAssembly(): boolean {
  return typeof WebAssembly === "object";
}

export function canRunCore(): boolean {
  return hasWebAssembly() && WebAssembly.validate(NEEDS_SIMD);
}
