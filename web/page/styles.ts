/** The styles to pick from, each with a small picture of the present model. */
import { styles } from "../package/table.js";
import type { Change } from "./controls.js";
import { byId, create } from "./dom.js";
import { Cancelled, type Engine } from "./engine.js";
import type { Settings } from "./settings.js";

/** Large enough for pens that are in millimetres. */
const SIZE = "240x180";

/** A browser that shrinks a canvas by itself skips pixels, which breaks thin lines. */
async function paintReduced(canvas: HTMLCanvasElement, image: ImageData): Promise<void> {
  const resizeWidth = Math.max(1, Math.round(canvas.clientWidth * devicePixelRatio));
  const reduced = await createImageBitmap(image, { resizeWidth, resizeQuality: "high" });
  canvas.width = reduced.width;
  canvas.height = reduced.height;
  canvas.getContext("2d")?.drawImage(reduced, 0, 0);
}

export class StylePicker {
  private readonly choices;
  private drawn = 0;

  constructor(change: Change) {
    this.choices = [{ name: "", help: "Lines, with hatched shadows." }, ...styles].map(({ name, help }) => {
      const radio = create("input", { type: "radio", name: "style", value: name });
      const canvas = create("canvas", { width: 4, height: 3 });
      radio.addEventListener("change", () => { change("style", name); });
      byId("styles", HTMLElement).append(create("label", { title: help }, radio, canvas, name || "default"));
      return { name, radio, canvas };
    });
  }

  show(settings: Settings): void {
    for (const { name, radio } of this.choices) radio.checked = name === (settings.style ?? "");
  }

  forgetPictures(): void {
    this.drawn = 0;
    for (const { canvas } of this.choices) canvas.width = canvas.height = 0;
  }

  /** False once all are drawn. A style that fails on this model is left blank. */
  async drawNextPicture(engine: Engine, base: Settings): Promise<boolean> {
    const next = this.choices[this.drawn];
    if (!next) return false;
    try {
      await paintReduced(next.canvas, await engine.askUntilCancelled("thumbnail", { ...base, size: SIZE, ...(next.name && { style: next.name }) }));
    } catch (error) {
      if (error instanceof Cancelled) return true;
    }
    if (next === this.choices[this.drawn]) this.drawn++;
    return true;
  }
}
