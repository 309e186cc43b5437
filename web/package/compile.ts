/** Finds burin.wasm beside this script, and compiles it once. */

/** Where a bundler has put burin.wasm, or its bytes. */
export type WasmSource = string | URL | BufferSource | WebAssembly.Module;

let usual: Promise<WebAssembly.Module> | undefined;

async function bytesAt(url: string | URL): Promise<BufferSource> {
  if (String(url).startsWith("file:")) {
    const files = "node:fs/promises"; // in a variable, so that bundlers leave it alone
    const { readFile } = (await import(/* webpackIgnore: true */ /* @vite-ignore */ files)) as {
      readFile: (path: URL) => Promise<Uint8Array<ArrayBuffer>>;
    };
    return readFile(new URL(url));
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${String(url)}: ${String(response.status)} ${response.statusText}`);
  return response.arrayBuffer();
}

export async function compile(source?: WasmSource): Promise<WebAssembly.Module> {
  if (source instanceof WebAssembly.Module) return source;
  if (typeof source === "string" || source instanceof URL) return WebAssembly.compile(await bytesAt(source));
  if (source) return WebAssembly.compile(source);
  usual ??= compile(new URL("./burin.wasm", import.meta.url)).catch((error: unknown) => {
    usual = undefined;
    throw error;
  });
  return usual;
}
