// What wasm-bindgen writes for crates/wasm.
declare module "gambol-wasm" {
  export default function init(options: {
    module_or_path: WebAssembly.Module;
  }): Promise<{ memory: WebAssembly.Memory }>;
  export function answer(route: string, body: string, language: string, stopped: boolean): string;
}
