/** STEP and IGES, through OpenCASCADE's WebAssembly build, in a worker that lasts for one file. */
import type { Mesh } from "../package/mesh.js";
import { toSrgb } from "../package/three.js";

const MOST_SECONDS = 180;

interface SolidMesh {
  name: string;
  color?: [number, number, number];
  attributes: { position: { array: number[] }; normal?: { array: number[] } };
  index: { array: number[] };
}

function meshOf({ name, color, attributes, index }: SolidMesh): Mesh {
  return {
    name,
    positions: Float64Array.from(attributes.position.array),
    normals: attributes.normal && Float32Array.from(attributes.normal.array),
    indices: Uint32Array.from(index.array),
    material: color && { color: [toSrgb(color[0]), toSrgb(color[1]), toSrgb(color[2]), 1] },
  };
}

export async function readSolid(file: File, isIges: boolean): Promise<Mesh[]> {
  const buffer = new Uint8Array(await file.arrayBuffer());
  const worker = new Worker(new URL("occt/occt-import-js-worker.js", location.href));
  try {
    const result = await new Promise<{ success: boolean; meshes?: SolidMesh[] }>((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<{ success: boolean }>) => { resolve(data); };
      worker.onerror = () => { reject(new Error("its reader failed")); };
      setTimeout(() => { reject(new Error(`it took over ${String(MOST_SECONDS)} s`)); }, MOST_SECONDS * 1000);
      const params = { linearUnit: "millimeter", linearDeflectionType: "bounding_box_ratio", linearDeflection: 0.0005, angularDeflection: 0.25 };
      worker.postMessage({ format: isIges ? "iges" : "step", buffer, params });
    });
    if (!result.success || !result.meshes?.length) throw new Error("it is damaged, or has no surfaces");
    return result.meshes.map(meshOf);
  } finally {
    worker.terminate();
  }
}
