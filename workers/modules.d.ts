/** What esbuild can import and TypeScript cannot see into. */

declare module "pyodide/pyodide.asm.mjs" {
  const createPyodideModule: import("pyodide").PyodideConfig["createPyodideModule"];
  export default createPyodideModule;
}

declare module "*.wasm" {
  const content: Uint8Array<ArrayBuffer>;
  export default content;
}

declare module "node:fs/promises" {
  export function readFile(path: URL): Promise<Uint8Array<ArrayBuffer>>;
}

declare module "node:url" {
  export function fileURLToPath(url: URL): string;
}
