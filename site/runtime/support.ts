/** Whether this browser can run the solver at all. */

/** A module whose one type, `() => v128`, is valid only with SIMD. */
const NEEDS_SIMD = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 0, 1, 0x7b);

export function hasWebAssembly(): boolean {
  return typeof WebAssembly === "object";
}

export function canRunCore(): boolean {
  return hasWebAssembly() && WebAssembly.validate(NEEDS_SIMD);
}
