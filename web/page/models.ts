/** From the files that the user gives to a model for the worker. */
import type { Model } from "./requests.js";

const MOST_BYTES = 500e6;
const ownFormats = ["stl", "obj", "ply", "off"];
const solidFormats = ["step", "stp", "iges", "igs"];
const otherFormats = ["glb", "gltf", "3mf"];

export interface OpenedModel {
  name: string;
  model: Model;
  /** What the meshes cannot say for themselves, and the command would know from the file. */
  implied: Record<string, string>;
}

export const extensionOf = (name: string): string => name.slice(name.lastIndexOf(".") + 1).toLowerCase();

async function read(main: File, files: readonly File[]): Promise<Omit<OpenedModel, "name">> {
  const extension = extensionOf(main.name);
  if (solidFormats.includes(extension))
    return { model: { meshes: await (await import("./solids.js")).readSolid(main, extension.startsWith("i")) }, implied: { units: "mm" } };
  const library = files.find((file) => extensionOf(file.name) === "mtl");
  if (ownFormats.includes(extension) && !(extension === "obj" && library)) return { model: { file: main }, implied: {} };
  const meshes = await (await import("./three-loaders.js")).readWithThree(main, extension, files, library);
  const implied = { "3mf": { units: "mm" }, obj: { modelUp: "y" } }[extension] ?? { modelUp: "y", units: "m" };
  return { model: { meshes }, implied: implied as Record<string, string> };
}

/** three.js's loaders meet most damage with one of the language's own errors, which explain nothing. */
function reasonOf(cause: unknown): string {
  if (!(cause instanceof Error)) return String(cause);
  return cause.name === "Error" ? cause.message : `it seems to be damaged or cut short (${cause.message})`;
}

/** One of `files` is the model, and the others are what it may name. */
export async function readModel(files: readonly File[]): Promise<OpenedModel> {
  const known = [...ownFormats, ...solidFormats, ...otherFormats];
  const main = files.find((file) => known.includes(extensionOf(file.name)));
  if (!main) throw new Error(`${files[0]?.name ?? "this"}: not a model that opens here; give STL, OBJ, PLY, OFF, 3MF, glTF, STEP or IGES`);
  if (files.reduce((sum, file) => sum + file.size, 0) > MOST_BYTES)
    throw new Error(`${main.name}: over ${String(MOST_BYTES / 1e6)} MB is too much for a browser; the burin command can draw it`);
  try {
    return { name: main.name, ...(await read(main, files)) };
  } catch (cause) {
    throw new Error(`${main.name}: cannot be read: ${reasonOf(cause)}`, { cause });
  }
}
