/** Meshes from a three.js object. Only its types are imported, so the package does not need it. */
import type * as Three from "three";

import type { Material, Mesh, Texture } from "./mesh.js";

/** Any three.js Object3D. */
export interface ThreeObject {
  readonly isObject3D: true;
}

const FRONT_SIDE = 0;
/** What three.js's loaders call the material of a face that has none. */
const LOADERS_DEFAULT = "__DEFAULT";

/** From the linear colours that three.js keeps. */
export const toSrgb = (value: number): number => (value <= 0.0031308 ? 12.92 * value : 1.055 * value ** (1 / 2.4) - 0.055);

function pixelsOf(image: unknown): Texture | undefined {
  const { width = 0, height = 0, data } = (image ?? {}) as Partial<Texture>;
  if (data) return data.length === 4 * width * height ? { width, height, data } : undefined;
  if (width * height === 0 || typeof OffscreenCanvas === "undefined") return undefined;
  const canvas = new OffscreenCanvas(width, height).getContext("2d");
  canvas?.drawImage(image as CanvasImageSource, 0, 0);
  return canvas ? { width, height, data: canvas.getImageData(0, 0, width, height).data } : undefined;
}

function valuesOf(count: number, each: number, fill: (point: number) => readonly number[]): Float64Array {
  const values = new Float64Array(count * each);
  for (let point = 0; point < count; point++) values.set(fill(point), point * each);
  return values;
}

/** As posed by its skeleton and its morph targets. */
function positionsOf(mesh: Three.Mesh, count: number): Float64Array {
  const point = mesh.position.clone();
  return valuesOf(count, 3, (i) => mesh.getVertexPosition(i, point).toArray());
}

function uvsOf(mesh: Three.Mesh, map: Three.Texture): Float64Array | undefined {
  const uv = mesh.geometry.attributes[map.channel ? `uv${String(map.channel)}` : "uv"];
  if (map.matrixAutoUpdate) map.updateMatrix();
  const place = map.offset.clone();
  return uv && valuesOf(uv.count, 2, (i) => {
    place.set(uv.getX(i), uv.getY(i)).applyMatrix3(map.matrix);
    return [place.x, map.flipY ? place.y : 1 - place.y];
  });
}

function matricesOf(mesh: Three.Mesh): number[][] {
  const instanced = mesh as Partial<Three.InstancedMesh>;
  if (!instanced.isInstancedMesh) return [mesh.matrixWorld.toArray()];
  const matrix = mesh.matrix.clone();
  return Array.from({ length: instanced.count ?? 0 }, (_, i) => {
    instanced.getMatrixAt?.(i, matrix);
    return matrix.premultiply(mesh.matrixWorld).toArray();
  });
}

const firstMap = (of: Partial<Three.MeshStandardMaterial>) => of.map ?? of.roughnessMap ?? of.emissiveMap;

class Converter {
  readonly meshes: Mesh[] = [];
  private readonly textures = new Map<unknown, Texture | undefined>();

  private textureOf(map: Three.Texture | null | undefined): Texture | undefined {
    const image: unknown = map?.image;
    if (!this.textures.has(image)) this.textures.set(image, pixelsOf(image));
    return this.textures.get(image);
  }

  /** Roughness and metalness have one map, as in glTF. All maps must lie on one set of coordinates. */
  private finishOf(from: Partial<Three.MeshStandardMaterial>): Material {
    const fitting = (map: Three.Texture | null | undefined) => (map?.channel === firstMap(from)?.channel ? this.textureOf(map) : undefined);
    const unit = (value: number) => Math.min(Math.max(value, 0), 1);
    const { r = 0, g = 0, b = 0 } = from.emissive ?? {};
    const emissionTexture = fitting(from.emissiveMap);
    return {
      roughness: unit(from.roughness ?? 1),
      metalness: unit(from.metalness ?? 0),
      metalRoughTexture: from.metalnessMap?.image === from.roughnessMap?.image || !from.metalness ? fitting(from.roughnessMap) : undefined,
      emission: from.emissiveMap && !emissionTexture ? undefined : [toSrgb(r), toSrgb(g), toSrgb(b)],
      emissionStrength: Math.max(from.emissiveIntensity ?? 1, 0),
      emissionTexture,
    };
  }

  private materialOf(from: Partial<Three.MeshStandardMaterial>): Material {
    const { r = 1, g = 1, b = 1 } = from.color ?? {};
    return {
      color: [toSrgb(r), toSrgb(g), toSrgb(b), from.opacity ?? 1],
      texture: this.textureOf(from.map),
      alpha: from.transparent ? "blend" : from.alphaTest ? "mask" : "opaque",
      alphaCutoff: from.alphaTest,
      oneSided: from.side === FRONT_SIDE,
      ...this.finishOf(from),
    };
  }

  /** One mesh for each of its materials. */
  add(mesh: Three.Mesh): void {
    const { index, attributes, groups, drawRange } = mesh.geometry;
    const { position, normal, color } = attributes;
    if (!position) return;
    const corners = Uint32Array.from({ length: (index ?? position).count }, (_, i) => index?.getX(i) ?? i);
    const isPosed = "isSkinnedMesh" in mesh || mesh.morphTargetInfluences?.some(Boolean);
    const shared = {
      name: mesh.name || mesh.parent?.name,
      matrices: matricesOf(mesh),
      positions: positionsOf(mesh, position.count),
      normals: normal && !isPosed ? valuesOf(normal.count, 3, (i) => [normal.getX(i), normal.getY(i), normal.getZ(i)]) : undefined,
    };
    const materials = mesh.material;
    for (const { start, count, materialIndex = 0 } of Array.isArray(materials) ? groups : [{ ...drawRange, materialIndex: 0 }]) {
      const material = (Array.isArray(materials) ? materials[materialIndex] : materials) as Partial<Three.MeshStandardMaterial> | undefined;
      if (!material?.visible) continue;
      const map = firstMap(material);
      this.meshes.push({
        ...shared,
        indices: corners.subarray(start, start + count),
        uvs: map ? uvsOf(mesh, map) : undefined,
        colors: color && material.vertexColors
          ? valuesOf(color.count, 4, (i) => [...[color.getX(i), color.getY(i), color.getZ(i)].map(toSrgb), color.itemSize > 3 ? color.getW(i) : 1])
          : undefined,
        material: material.name === LOADERS_DEFAULT ? undefined : this.materialOf(material),
      });
    }
  }
}

/** The visible meshes of `object` and of all under it, where they stand in the world. */
export function meshesOf(object: ThreeObject): Mesh[] {
  const root = object as unknown as Three.Object3D;
  const converter = new Converter();
  root.updateWorldMatrix(true, false);
  root.updateMatrixWorld(true);
  root.traverseVisible((each) => {
    if ("isMesh" in each) converter.add(each as Three.Mesh);
  });
  return converter.meshes;
}
