import { compile, type WasmSource } from "./compile.js";
import { Drawing } from "./drawing.js";
import { BurinError } from "./error.js";
import type { Pointer, Status } from "./exports.js";
import { type Hooks, Instance } from "./instance.js";
import { Job } from "./job.js";
import { type Mesh, MeshAdder } from "./mesh.js";
import { type Options, type Pass, passArrays, passes, type PassValues } from "./table.js";
import { meshesOf, type ThreeObject } from "./three.js";

export interface SceneOptions extends Hooks {
  wasm?: WasmSource;
  /** Pass over options that do not apply to an output, so that one set of controls serves all. */
  lenient?: boolean;
}

/** `frame` counts from 0, where `frames` asks for several. */
export type FrameOptions = Options & { frame?: number };

/** Rows from the top. Each pass is there if it was asked for. */
export type Frame<Asked extends Pass> = { width: number; height: number } & Pick<PassValues, Asked>;

/** What a pointer has done, in picture units with y down. */
export type Move =
  | { orbit: readonly [number, number] }
  | { pan: readonly [number, number] }
  | { light: readonly [number, number] }
  | { switchProjection: true }
  | { zoom: number; at: readonly [number, number] };

const UP_Y = 1;

/** Models, and the pictures of them. Each scene has a module's memory of its own. */
export class Scene {
  #state: { instance: Instance; job: Job; scene: Pointer } | undefined;

  private constructor(instance: Instance, lenient: boolean) {
    const scene = instance.scoped(() => instance.make((place) => instance.c.burin_scene_create(instance.context, place)));
    this.#state = { instance, job: new Job(instance, lenient), scene };
    instance.check(instance.c.burin_job_prepare(instance.context, this.#state.job.handle, scene));
  }

  static async create(options: SceneOptions = {}): Promise<Scene> {
    return new Scene(await Instance.create(await compile(options.wasm), options), options.lenient ?? false);
  }

  /** Runs `work` with these options, and frees what it put in the module's memory. */
  #with<T>(options: Options, work: (instance: Instance, job: Job, scene: Pointer) => T): T {
    if (!this.#state) throw new BurinError("argument", "the scene has been freed");
    const { instance, job, scene } = this.#state;
    job.apply(options);
    return instance.scoped(() => work(instance, job, scene));
  }

  /** A model is made whole before it joins the scene, so a failure changes nothing. */
  #append(options: Options, make: (instance: Instance, job: Job, place: Pointer) => Status, fill?: (instance: Instance, model: Pointer) => void): void {
    this.#with(options, (instance, job, scene) => {
      const { c, context } = instance;
      const model = instance.make((place) => make(instance, job, place));
      try {
        fill?.(instance, model);
        instance.check(c.burin_scene_append(context, scene, model));
        instance.check(c.burin_job_prepare(context, job.handle, scene));
      } finally {
        c.burin_scene_destroy(model);
      }
    });
  }

  /** Adds an STL, OBJ, PLY or OFF file. `name` is for messages; `limits` are such as maxTriangles. */
  async load(bytes: ArrayBufferView | ArrayBuffer | Blob, name: string, limits: Options = {}): Promise<void> {
    const source = "arrayBuffer" in bytes ? await bytes.arrayBuffer() : bytes;
    const view = ArrayBuffer.isView(source) ? source : new Uint8Array(source);
    this.#append(limits, (instance, job, place) =>
      instance.c.web_read(instance.context, job.handle, instance.put(view), view.byteLength, instance.putText(name), place));
  }

  /** Adds meshes, which are Z-up by default, or a three.js object, which is Y-up. */
  add(source: Mesh | readonly Mesh[] | ThreeObject): void {
    const isThree = "isObject3D" in source;
    const meshes = isThree ? meshesOf(source) : "positions" in source ? [source] : source;
    this.#append({}, (instance, _, place) => instance.c.burin_scene_create(instance.context, place), (instance, model) => {
      const adder = new MeshAdder(instance, model);
      if (isThree) instance.c.burin_scene_set_up_axis(model, UP_Y);
      try {
        for (const mesh of meshes) adder.add(mesh);
      } finally {
        adder.finish();
      }
    });
  }

  /** Of the objects, in the order of the object pass's numbers. */
  get names(): string[] {
    return this.#with({}, (instance, _, scene) => {
      const names: string[] = [];
      for (let object; (object = instance.c.burin_scene_object(scene, names.length)); )
        names.push(instance.text(instance.c.web_object_name(object)));
      return names;
    });
  }

  draw({ frame = 0, ...options }: Omit<FrameOptions, "format"> = {}): Drawing {
    return this.#with({ ...options, format: "svg" }, (instance, job) => {
      const { c, context } = instance;
      const drawing = instance.make((place) => c.burin_job_draw(context, job.handle, frame, place));
      try {
        return new Drawing(instance, drawing, instance.collect(() => c.web_write(context, job.handle, frame, drawing)));
      } finally {
        c.burin_drawing_destroy(drawing);
      }
    });
  }

  /** The bytes that the command would write. */
  write(format: "svg" | "dxf" | "hpgl" | "gcode", { frame = 0, ...options }: FrameOptions = {}): Uint8Array<ArrayBuffer> {
    return this.#with({ ...options, format }, (instance, job) =>
      instance.collect(() => instance.c.web_write(instance.context, job.handle, frame, 0)));
  }

  render<Asked extends Pass = "color">({ frame = 0, passes: pass, ...options }: FrameOptions & { passes?: readonly Asked[] } = {}): Frame<Asked> {
    return this.#with(pass ? { ...options, pass } : options, (instance, job) => {
      const { c, context } = instance;
      const sides = instance.allocate(8);
      instance.check(c.burin_job_pixel_size(context, job.handle, sides, sides + 4));
      const [width, height] = [instance.word(sides), instance.word(sides + 4)];
      const bytes = (index: number): number => width * height * c.burin_pass_bytes(index);
      const buffers = Uint32Array.from(passes, (_, i) => (c.burin_job_passes(job.handle) >> i) & 1 ? instance.allocate(bytes(i)) : 0);
      instance.check(c.web_render(context, job.handle, frame, instance.put(buffers)));
      const made: Record<string, unknown> = { width, height };
      passArrays.forEach((Values, i) => {
        if (buffers[i]) made[passes[i] ?? ""] = new Values(instance.copy(buffers[i], bytes(i)));
      });
      return made as Frame<Asked>;
    });
  }

  /** Moves the camera or the light of `options`, and gives the options that state the result. */
  move(options: Options, move: Move): Options {
    return this.#with(options, (instance, job) => {
      const { c, context } = instance;
      const before = job.options();
      instance.check(
        "orbit" in move ? c.web_orbit(context, job.handle, ...move.orbit)
        : "pan" in move ? c.web_pan(context, job.handle, ...move.pan)
        : "light" in move ? c.web_drag_light(context, job.handle, ...move.light)
        : "switchProjection" in move ? c.burin_job_switch_projection(context, job.handle)
        : c.web_zoom(context, job.handle, move.zoom, ...move.at));
      const passedOver = Object.entries(options).filter(([key]) => !(key in before));
      return { ...Object.fromEntries(passedOver), ...job.options() };
    });
  }

  /** Those of `options` that are in force for their format, as text. */
  inForce(options: Options): Record<string, string> {
    return this.#with(options, (_, job) => job.options());
  }

  /** The size of the module's memory, which is reused but does not shrink until free. */
  get bytesInUse(): number {
    return this.#state?.instance.c.memory.buffer.byteLength ?? 0;
  }

  /** Lets go of all its memory now, as dropping the last reference to it would. */
  free(): void {
    this.#state = undefined;
  }
}
