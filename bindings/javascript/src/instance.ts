// Starting a module of the C library, and reaching its memory.

type Imports = Record<string, (...values: number[]) => unknown>;

/** Each build supplies one: the module in hex, compiled, or translated by wasm2js. */
export type Program = string | WebAssembly.Module | ((imports: Imports) => unknown);

/** What wasm/common.c exports. */
export interface CommonExports {
  memory: WebAssembly.Memory;
  heap(): number;
  status_message(status: number, kind: number): number;
}

/** The values of `uuidkit_status` that need more than their message. */
export const enum Status {
  Ok = 0,
  Entropy = 1,
  Range = 5,
  Argument = 8,
}

export interface HostBuffer extends Uint8Array<ArrayBuffer> {
  toString(encoding?: 'latin1'): string;
}

/** What only some runtimes have. */
export const host = globalThis as {
  Bun?: unknown;
  Buffer?: {
    from(text: string, encoding: 'hex'): HostBuffer;
    from(buffer: ArrayBufferLike, offset: number, length: number): HostBuffer;
  };
};

function decodeHex(hex: string): Uint8Array<ArrayBuffer> {
  // Node's own decoder saves a millisecond of the first call.
  if (host.Buffer) return host.Buffer.from(hex, 'hex');
  const bytes = new Uint8Array(hex.length / 2);
  for (let i = 0; i < bytes.length; i++) bytes[i] = parseInt(hex.slice(2 * i, 2 * i + 2), 16);
  return bytes;
}

/** libc's vsnprintf brings the code for writing files along, though nothing calls it. */
const NO_FILES = /* @__PURE__ */ new Proxy({}, { get: () => () => 1 });

export function instantiate(program: Program, env: Imports, remedy: string): unknown {
  if (typeof program === 'function') return program(env);
  try {
    const module =
      typeof program === 'string' ? new WebAssembly.Module(decodeHex(program)) : program;
    return new WebAssembly.Instance(module, { env, wasi_snapshot_preview1: NO_FILES }).exports;
  } catch (cause) {
    throw new Error(`WebAssembly is missing or refused here: ${remedy}`, { cause });
  }
}

/** Makes the memory reach `end`. That detaches every view of it. */
export function growTo(memory: WebAssembly.Memory, end: number): void {
  memory.grow(Math.ceil((end - memory.buffer.byteLength) / 65536));
}

/** Reads a C string. The library's are all ASCII. */
export function readString(memory: Uint8Array, address: number): string {
  return Reflect.apply(
    String.fromCharCode,
    null,
    memory.subarray(address, memory.indexOf(0, address)),
  );
}
