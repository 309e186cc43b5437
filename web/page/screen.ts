/** The picture on the page. */
import { byId, paint } from "./dom.js";
import type { Picture, Size } from "./requests.js";

/** A quick picture has at most this many pixels. */
const QUICK_PIXELS = 1.2e6;

export class Screen {
  readonly element = byId("picture", HTMLElement);
  private readonly canvas = byId("pixels", HTMLCanvasElement);
  private readonly drawing = byId("drawing", HTMLImageElement);

  /** In the units of a pointer's moves. */
  get size(): Size {
    return [Math.max(this.element.clientWidth, 1), Math.max(this.element.clientHeight, 1)];
  }

  get quickSize(): Size {
    const [width, height] = this.size;
    const scale = Math.min(devicePixelRatio, Math.sqrt(QUICK_PIXELS / (width * height)));
    return [Math.ceil(width * scale), Math.ceil(height * scale)];
  }

  /** An image element runs no script, whatever names the drawing holds. */
  private async showSvg(svg: string): Promise<void> {
    URL.revokeObjectURL(this.drawing.src);
    this.drawing.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
    await this.drawing.decode().catch(() => undefined); // a very large one fails here, yet shows
  }

  async show(picture: Picture, isFinished: boolean): Promise<void> {
    if ("svg" in picture) await this.showSvg(picture.svg);
    else paint(this.canvas, picture.image);
    this.drawing.hidden = !("svg" in picture);
    this.canvas.hidden = "svg" in picture;
    const { width, height } = "svg" in picture ? picture : picture.image;
    if (isFinished) this.element.style.setProperty("--aspect", String(width / height));
  }

  set isBusy(isBusy: boolean) {
    this.element.ariaBusy = String(isBusy);
  }
}
