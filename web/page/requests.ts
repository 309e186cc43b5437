/** What the worker does for the page. Each takes the scene and plain values, and gives plain values. */
import type { Mesh, Move, Scene } from "../package/index.js";
import { forPixels, isDrawing, type Settings, viewOf, without } from "./settings.js";

export type Size = readonly [number, number];
export type Picture = { image: ImageData } | { svg: string; width: number; height: number };
export type Model = { file: File } | { meshes: Mesh[] };

const MOST_TRIANGLES = 10e6;
const movedKeys = ["perspective", "twoPoint", "margin", "eye", "target", "up", "ortho", "fov",
  "light", "lightAt", "lightInView", "sun", "north"];

function imageOf(scene: Scene, settings: Settings): ImageData {
  const { color, width, height } = scene.render(settings);
  return new ImageData(color, width, height);
}

/** The same view, in the look that is quickest to draw. One sample a pixel has no sky light unless that is asked for. */
function quick(settings: Settings, size: Size): Settings {
  const kept = without(settings, ["size", "paper", "dimensions", ...(settings.sky === "off" ? [] : ["sky"])]);
  return { ...kept, look: "shaded", edges: "off", aa: "1", lightSize: "0", size: size.join("x") };
}

/** The view stays before the eye, which counts over it. Dimensions need an unturned, parallel view. */
function afterMoves(scene: Scene, before: Settings, moves: readonly Move[], size: Size): Settings {
  const moved = moves.reduce((now, move) => scene.move(now, move) as Settings, quick(before, size));
  const kept = Object.entries(moved).filter(([key]) => movedKeys.includes(key) && !(key === "ortho" && before.scale));
  const rest = without(before, "fov" in moved ? [...movedKeys, "dimensions"] : movedKeys);
  const isTurned = moves.some((move) => "orbit" in move);
  return { ...(isTurned ? { ...without(rest, ["dimensions", "front"]), view: viewOf(moved) } : rest), ...Object.fromEntries(kept) };
}

/** Also frames the model, which fails if there is nothing to draw. */
export async function fill(scene: Scene, model: Model, name: string): Promise<void> {
  if ("file" in model) await scene.load(model.file, name, { maxTriangles: MOST_TRIANGLES });
  try {
    if ("meshes" in model) scene.add(model.meshes);
    scene.render({ size: [1, 1], aa: 1, shadows: false });
  } catch (cause) {
    throw new Error(`${name}: ${(cause as Error).message}`, { cause });
  }
}

export const requests = {
  /** The settings after the moves, and their quick picture. `size` is in the units of the moves. */
  move(scene: Scene, before: Settings, moves: readonly Move[], size: Size, pixels: Size): { settings: Settings; image: ImageData } {
    const settings = moves.length > 0 ? afterMoves(scene, before, moves, size) : before;
    return { settings, image: imageOf(scene, quick(settings, pixels)) };
  },

  finished(scene: Scene, settings: Settings): Picture {
    if (!isDrawing(settings)) return { image: imageOf(scene, settings) };
    const drawing = scene.draw(settings);
    return { svg: drawing.svg(), width: drawing.width, height: drawing.height };
  },

  image: (scene: Scene, settings: Settings): ImageData => imageOf(scene, forPixels(settings)),

  thumbnail: (scene: Scene, settings: Settings): ImageData => imageOf(scene, forPixels(settings)),

  write: (scene: Scene, format: Parameters<Scene["write"]>[0], settings: Settings): Uint8Array<ArrayBuffer> =>
    scene.write(format, settings),

  inForce: (scene: Scene, settings: Settings): Settings =>
    scene.inForce(settings.format === "png" ? forPixels(settings) : settings),
};

export type Requests = typeof requests & { open: (scene: Scene, model: Model, name: string) => undefined };

export interface Request {
  name: keyof Requests;
  values: unknown[];
  /** An object URL. Once the page has revoked it, the request is cancelled. */
  token?: string;
}

export type Reply =
  | { progress: number }
  | { result: unknown; warnings: string[] }
  | { error: string; isCancelled: boolean };
