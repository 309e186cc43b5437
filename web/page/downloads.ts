/** A file in each format. The browser encodes PNG, and a library makes PDF from the SVG. */
import { create, paint } from "./dom.js";
import type { Engine } from "./engine.js";
import type { Settings } from "./settings.js";

const POINTS_A_MILLIMETRE = 72 / 25.4;
const POINTS_A_UNIT = 72 / 96;

async function pdfOf(svgBytes: Uint8Array): Promise<Blob> {
  const [{ jsPDF }, { svg2pdf }] = await Promise.all([import("jspdf"), import("svg2pdf.js")]);
  const svg = new DOMParser().parseFromString(new TextDecoder().decode(svgBytes), "image/svg+xml").documentElement;
  const [width = 0, height = 0] = ["width", "height"].map((side) => {
    const length = svg.getAttribute(side) ?? "";
    return parseFloat(length) * (length.endsWith("mm") ? POINTS_A_MILLIMETRE : POINTS_A_UNIT);
  });
  const pdf = new jsPDF({ unit: "pt", format: [width, height], orientation: width > height ? "l" : "p", compress: true });
  return (await svg2pdf(svg, pdf, { width, height })).output("blob");
}

async function pngOf(image: ImageData): Promise<Blob> {
  const canvas = create("canvas");
  paint(canvas, image);
  const blob = await new Promise<Blob | null>((resolve) => { canvas.toBlob(resolve); });
  if (!blob) throw new Error("the picture is too large for this browser; lower its size or its dpi");
  return blob;
}

async function fileOf(engine: Engine, format: string, settings: Settings): Promise<Blob> {
  if (format === "png") return pngOf(await engine.ask("image", settings));
  if (format === "pdf") return pdfOf(await engine.ask("write", "svg", settings));
  return new Blob([await engine.ask("write", format as "svg" | "dxf" | "hpgl" | "gcode", settings)]);
}

export async function download(engine: Engine, name: string, format: string, settings: Settings): Promise<void> {
  const href = URL.createObjectURL(await fileOf(engine, format, settings));
  create("a", { href, download: name }).click();
  setTimeout(() => { URL.revokeObjectURL(href); }, 60_000);
}
