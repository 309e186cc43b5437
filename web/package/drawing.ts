import { BurinError } from "./error.js";
import type { Pointer } from "./exports.js";
import type { Instance } from "./instance.js";
import { type Layer, layers } from "./table.js";

/** A layer's points in one array, where each path ends in it, and its texts. */
interface LayerPoints {
  points: Float64Array;
  ends: number[];
  texts: string[];
}

function copyLayer(instance: Instance, drawing: Pointer, layer: number): LayerPoints {
  const { c } = instance;
  const starts: Pointer[] = [];
  const ends: number[] = [];
  let total = 0;
  for (let path; (path = c.burin_drawing_path(drawing, layer, ends.length)); ) {
    starts.push(c.web_path_points(path) / Float64Array.BYTES_PER_ELEMENT);
    ends.push((total += 2 * c.web_path_count(path)));
  }
  const memory = new Float64Array(c.memory.buffer);
  const points = new Float64Array(total);
  let at = 0;
  starts.forEach((start, i) => {
    for (let from = start; at < (ends[i] ?? 0); ) points[at++] = memory[from++] ?? 0;
  });
  const texts: string[] = [];
  for (let text; (text = c.burin_drawing_text(drawing, layer, texts.length)); ) texts.push(instance.text(c.web_text_string(text)));
  return { points, ends, texts };
}

/** A finished drawing. It holds nothing of the module's, so it needs no freeing. */
export class Drawing {
  /** In picture units, as are the paths. */
  readonly width: number;
  readonly height: number;
  readonly #layers: LayerPoints[];
  readonly #svg: Uint8Array;

  /** @internal */
  constructor(instance: Instance, drawing: Pointer, svg: Uint8Array) {
    this.width = instance.c.web_drawing_width(drawing);
    this.height = instance.c.web_drawing_height(drawing);
    this.#layers = layers.map((_, layer) => copyLayer(instance, drawing, layer));
    this.#svg = svg;
  }

  #layer(layer: Layer): LayerPoints {
    const found = this.#layers[layers.indexOf(layer)];
    if (!found) throw new BurinError("argument", `there is no layer '${layer}'; it is one of ${layers.join(", ")}`);
    return found;
  }

  /** A layer's polylines, each as x, y, x, y... with y down. A closed one ends where it starts. */
  paths(layer: Layer): Float64Array[] {
    const found = this.#layer(layer);
    return found.ends.map((end, i) => found.points.subarray(found.ends[i - 1] ?? 0, end));
  }

  /** The strings of a layer's texts. */
  texts(layer: Layer): string[] {
    return [...this.#layer(layer).texts];
  }

  svg(): string {
    return new TextDecoder().decode(this.#svg);
  }
}
