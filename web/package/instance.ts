/** One instance of the module, with its context: memory, texts, errors and the hooks. */
import { BurinError, errorKinds } from "./error.js";
import type { Exports, Pointer, Status } from "./exports.js";

export interface Hooks {
  /** Hears each warning. By default they go to console.warn. */
  onWarning?: (message: string) => void;
  /** Called during long stages, as `done` runs from 0 to 1. Returning false cancels the call. */
  onProgress?: (stage: string, done: number) => unknown;
}

const NOT_IMPLEMENTED = 52; // WASI's ENOSYS
const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Instance {
  c!: Exports;
  context: Pointer = 0;
  private blocks: Pointer[] = [];
  private written: Uint8Array<ArrayBuffer>[] = [];
  private hookFailure: { thrown: unknown } | undefined;
  /** While the newest copy lives, Node's allocator reuses the room of the older ones. Otherwise it
   * returns that to the system, and each frame spends a fifth of its time on fresh pages. */
  private lastCopy: ArrayBuffer | undefined;

  private constructor(private readonly hooks: Hooks) {}

  static async create(module: WebAssembly.Module, hooks: Hooks): Promise<Instance> {
    const made = new Instance(hooks);
    const instance = await WebAssembly.instantiate(module, made.imports(module));
    made.c = instance.exports as unknown as Exports;
    made.c._initialize();
    made.context = made.scoped(() => made.make((context) => made.c.web_context_create(context)));
    return made;
  }

  /** The library opens no file here, so all that it asks of a system but the time is refused. */
  private imports(module: WebAssembly.Module): WebAssembly.Imports {
    const given: Record<string, (...values: never[]) => unknown> = {
      host_warn: (_: Pointer, message: Pointer) => {
        this.callHook(() => { (this.hooks.onWarning ?? console.warn)(this.text(message)); });
      },
      host_progress: (_: Pointer, stage: Pointer, done: number) => {
        if (this.callHook(() => this.hooks.onProgress?.(this.text(stage), done)) === false)
          this.c.burin_context_cancel(this.context);
      },
      host_write: (_: Pointer, bytes: Pointer, count: number) => {
        this.callHook(() => this.written.push(new Uint8Array(this.copy(bytes, count))));
        return this.hookFailure ? 0 : 1;
      },
      clock_time_get: (_clock: number, _precision: bigint, time: Pointer) => {
        this.view().setBigUint64(time, BigInt(Math.round(performance.now() * 1e6)), true);
        return 0;
      },
      emscripten_notify_memory_growth: () => 0,
    };
    const imports: Record<string, WebAssembly.ModuleImports> = {};
    for (const { module: from, name } of WebAssembly.Module.imports(module))
      (imports[from] ??= {})[name] = given[name] ?? (() => (from === "env" ? -NOT_IMPLEMENTED : NOT_IMPLEMENTED));
    return imports;
  }

  /** An exception must not unwind through C, so it cancels the call and is thrown after it. */
  private callHook(hook: () => unknown): unknown {
    try {
      return hook();
    } catch (thrown) {
      this.hookFailure ??= { thrown };
      this.c.burin_context_cancel(this.context);
      return undefined;
    }
  }

  check(status: Status): void {
    const failure = this.hookFailure;
    this.hookFailure = undefined;
    this.c.burin_context_resume(this.context);
    if (failure) throw failure.thrown;
    if (status !== 0)
      throw new BurinError(errorKinds[status - 1] ?? "argument", this.text(this.c.burin_context_error(this.context)));
  }

  /** Runs `work`, and then frees the blocks that it took. */
  scoped<T>(work: () => T): T {
    const outer = this.blocks.length;
    try {
      return work();
    } finally {
      for (const block of this.blocks.splice(outer)) this.c.free(block);
    }
  }

  /** Takes a block from malloc into the present scope. */
  own(block: Pointer): Pointer {
    if (block === 0) throw new BurinError("memory", "out of memory");
    this.blocks.push(block);
    return block;
  }

  allocate(bytes: number): Pointer {
    return this.own(bytes < 2 ** 31 ? this.c.malloc(Math.max(bytes, 1)) : 0);
  }

  /** A null pointer for no array. */
  put(array: ArrayBufferView | undefined): Pointer {
    if (!array) return 0;
    const block = this.allocate(array.byteLength);
    new Uint8Array(this.c.memory.buffer).set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), block);
    return block;
  }

  putText(text: string): Pointer {
    return this.put(encoder.encode(`${text}\0`));
  }

  /** The handle that `call` leaves in the place that it is given. */
  make(call: (place: Pointer) => Status): Pointer {
    const place = this.allocate(4);
    this.check(call(place));
    return this.word(place);
  }

  /** The bytes that `call` writes. */
  collect(call: () => Status): Uint8Array<ArrayBuffer> {
    const status = call();
    const pieces = this.written.splice(0);
    this.check(status);
    const whole = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
    pieces.reduce((at, piece) => (whole.set(piece, at), at + piece.length), 0);
    return whole;
  }

  /** Growth detaches the memory's buffer, so no view of it is kept. */
  private view(): DataView {
    return new DataView(this.c.memory.buffer);
  }

  word(place: Pointer): number {
    return this.view().getUint32(place, true);
  }

  /** A buffer's `slice` would first fill the copy with zeros. */
  copy(block: Pointer, bytes: number): ArrayBuffer {
    this.lastCopy = new Uint8Array(new Uint8Array(this.c.memory.buffer, block, bytes)).buffer;
    return this.lastCopy;
  }

  text(start: Pointer): string {
    const bytes = new Uint8Array(this.c.memory.buffer);
    return decoder.decode(bytes.subarray(start, bytes.indexOf(0, start)));
  }
}
