/** Meshes from typed arrays. */
import { BurinError } from "./error.js";
import type { Pointer } from "./exports.js";
import type { Instance } from "./instance.js";

/** Rows of red, green, blue and alpha, top row first, as ImageData has them. */
export interface Texture {
  width: number;
  height: number;
  data: ArrayLike<number>;
}

export interface Material {
  /** sRGB red, green, blue and alpha, from 0 to 1. */
  color?: readonly [number, number, number, number];
  texture?: Texture;
  /** mask leaves holes where alpha is below alphaCutoff, and blend is translucent. */
  alpha?: "opaque" | "mask" | "blend";
  alphaCutoff?: number;
  oneSided?: boolean;
  /** From 0, a mirror, to 1, the default. */
  roughness?: number;
  /** From 0, the default, to 1. */
  metalness?: number;
  /** Its green multiplies roughness, and its blue metalness. */
  metalRoughTexture?: Texture;
  /** sRGB red, green and blue, from 0 to 1. The surface glows with the product of these three. */
  emission?: readonly [number, number, number];
  emissionStrength?: number;
  emissionTexture?: Texture;
}

export interface Mesh {
  /** x, y, z for each point. */
  positions: ArrayLike<number>;
  /** Three for each triangle. Without them the points come in threes. */
  indices?: ArrayLike<number>;
  normals?: ArrayLike<number>;
  /** u, v for each point, where 0, 0 is the texture's bottom left corner. */
  uvs?: ArrayLike<number>;
  /** sRGB red, green, blue and alpha for each point, from 0 to 1. */
  colors?: ArrayLike<number>;
  material?: Material;
  name?: string;
  /** Where it stands, once for each: 16 numbers, column by column, as in WebGL. */
  matrices?: readonly ArrayLike<number>[];
}

function expect(condition: boolean, fault: string): void {
  if (!condition) throw new BurinError("argument", fault);
}

function perPoint(instance: Instance, name: string, values: ArrayLike<number> | undefined, length: number): Pointer {
  if (!values) return 0;
  expect(values.length === length, `${name} must have ${String(length)} numbers, not ${String(values.length)}`);
  return instance.put(Float32Array.from(values));
}

function draftOf(instance: Instance, mesh: Mesh): Pointer {
  const points = mesh.positions.length / 3;
  const triangles = (mesh.indices?.length ?? points) / 3;
  expect(Number.isInteger(points), "positions must have three numbers for each point");
  expect(Number.isInteger(triangles), "each triangle must have three corners");
  const corners = mesh.indices && Uint32Array.from(mesh.indices);
  expect(corners?.every((corner, i) => corner === mesh.indices?.[i]) ?? true, "indices must be whole numbers from 0");
  const positions = instance.put(Float64Array.from(mesh.positions));
  const draft = instance.own(instance.c.web_draft_create(positions, points, instance.put(corners), triangles));
  instance.c.web_draft_set_attributes(
    draft,
    perPoint(instance, "normals", mesh.normals, 3 * points),
    perPoint(instance, "uvs", mesh.uvs, 2 * points),
    perPoint(instance, "colors", mesh.colors, 4 * points),
  );
  return draft;
}

/** Adds meshes to one scene. Those that share a texture share its one copy. */
export class MeshAdder {
  private readonly textures = new Map<Texture, Pointer>();

  constructor(
    private readonly instance: Instance,
    private readonly scene: Pointer,
  ) {}

  private textureOf(texture: Texture): Pointer {
    const { instance } = this;
    const { width, height, data } = texture;
    const sides = [width, height];
    expect(sides.every((side) => Number.isInteger(side) && side > 0) && data.length === 4 * width * height,
      "a texture must have four bytes for each of width x height pixels");
    const made = this.textures.get(texture) ??
      instance.make((place) =>
        instance.c.burin_texture_create(instance.context, instance.put(new Uint8Array(data)), width, height, 0, place));
    this.textures.set(texture, made);
    return made;
  }

  private setMaterial(draft: Pointer, material: Material): void {
    const color = Uint8ClampedArray.from([0, 1, 2, 3], (i) => 255 * (material.color?.[i] ?? 1));
    this.instance.c.web_draft_set_material(
      draft,
      this.instance.put(color),
      material.texture ? this.textureOf(material.texture) : 0,
      ["opaque", "mask", "blend"].indexOf(material.alpha ?? "opaque"),
      material.alphaCutoff ?? 0.5,
      material.oneSided ?? false,
    );
    this.setFinish(draft, material);
  }

  private setFinish(draft: Pointer, material: Material): void {
    const { metalRoughTexture, emission, emissionTexture } = material;
    const glow = Uint8ClampedArray.from([0, 1, 2, 3], (i) => 255 * (emission?.[i] ?? (emissionTexture ? 1 : 0)));
    this.instance.c.web_draft_set_finish(
      draft,
      material.roughness ?? 1,
      material.metalness ?? 0,
      metalRoughTexture ? this.textureOf(metalRoughTexture) : 0,
      this.instance.put(glow),
      material.emissionStrength ?? 1,
      emissionTexture ? this.textureOf(emissionTexture) : 0,
    );
  }

  private transformOf(matrix: ArrayLike<number> | undefined): Pointer {
    if (!matrix) return 0;
    expect(matrix.length === 16, "a matrix must have 16 numbers");
    return this.instance.put(Float64Array.from({ length: 12 }, (_, i) => matrix[4 * (i % 4) + (i >> 2)] ?? NaN));
  }

  add(mesh: Mesh): void {
    const { instance } = this;
    instance.scoped(() => {
      const draft = draftOf(instance, mesh);
      if (mesh.material) this.setMaterial(draft, mesh.material);
      const name = instance.putText(mesh.name ?? "");
      const made = instance.make((place) => instance.c.web_mesh_create(instance.context, draft, place));
      try {
        for (const matrix of mesh.matrices ?? [undefined])
          instance.check(instance.c.burin_scene_add(instance.context, this.scene, made, name, this.transformOf(matrix)));
      } finally {
        instance.c.burin_mesh_release(made);
      }
    });
  }

  finish(): void {
    for (const texture of this.textures.values()) this.instance.c.burin_texture_release(texture);
  }
}
