/** Formats and images that the module leaves to three.js and to the browser. */
import { LoadingManager, type Object3D } from "three";
import { MeshoptDecoder } from "three/addons/libs/meshopt_decoder.module.js";
import { ThreeMFLoader } from "three/addons/loaders/3MFLoader.js";
import { DRACOLoader } from "three/addons/loaders/DRACOLoader.js";
import { GLTFLoader, type GLTFLoaderPlugin, type GLTFParser } from "three/addons/loaders/GLTFLoader.js";
import { MTLLoader } from "three/addons/loaders/MTLLoader.js";
import { OBJLoader } from "three/addons/loaders/OBJLoader.js";

import type { Mesh } from "../package/mesh.js";
import { meshesOf } from "../package/three.js";
import { say } from "./dom.js";

const leafOf = (path: string): string => (path.split(/[/\\]/).pop() ?? "").toLowerCase();

/** A model reaches the files that came with it, by their names, and never the network. */
function managerFor(files: readonly File[], urls: string[], missing: Set<string>): LoadingManager {
  return new LoadingManager().setURLModifier((url) => {
    if (/^(data|blob):/.test(url)) return url;
    const file = files.find(({ name }) => [name, encodeURI(name)].map(leafOf).includes(leafOf(url)));
    if (!file) missing.add(leafOf(url));
    urls.push(URL.createObjectURL(file ?? new Blob()));
    return urls.at(-1) ?? "";
  });
}

interface GltfMaterial {
  pbrMetallicRoughness?: object;
  extensions?: { KHR_materials_pbrSpecularGlossiness?: { diffuseFactor?: number[]; diffuseTexture?: object } };
}

/** three.js no longer reads this older kind of material, and would leave it white. */
function diffuseColors(parser: GLTFParser): GLTFLoaderPlugin {
  for (const material of (parser.json as { materials?: GltfMaterial[] }).materials ?? []) {
    const older = material.extensions?.KHR_materials_pbrSpecularGlossiness;
    if (older) material.pbrMetallicRoughness ??= { baseColorFactor: older.diffuseFactor, baseColorTexture: older.diffuseTexture, metallicFactor: 0 };
  }
  return { name: "KHR_materials_pbrSpecularGlossiness" };
}

async function parseGltf(main: File, manager: LoadingManager): Promise<Object3D> {
  const draco = new DRACOLoader().setDecoderPath(new URL("draco/", location.href).href);
  try {
    const loader = new GLTFLoader(manager).setDRACOLoader(draco).setMeshoptDecoder(MeshoptDecoder).register(diffuseColors);
    return (await loader.parseAsync(await main.arrayBuffer(), "")).scene;
  } finally {
    draco.dispose();
  }
}

async function parse(main: File, extension: string, manager: LoadingManager, library?: File): Promise<Object3D> {
  if (extension === "3mf") return new ThreeMFLoader(manager).parse(await main.arrayBuffer());
  if (extension !== "obj") return parseGltf(main, manager);
  const materials = new MTLLoader(manager).parse((await library?.text()) ?? "", "");
  return new OBJLoader(manager).setMaterials(materials).parse(await main.text());
}

export async function readWithThree(main: File, extension: string, files: readonly File[], library?: File): Promise<Mesh[]> {
  const urls: string[] = [];
  const missing = new Set<string>();
  const manager = managerFor(files, urls, missing);
  const imagesLoaded = new Promise<void>((resolve) => (manager.onLoad = resolve));
  const lacking = (): string => `${[...missing].join(", ")} did not come with it; pick them together`;
  manager.itemStart(main.name);
  try {
    const object = await parse(main, extension, manager, library);
    manager.itemEnd(main.name);
    await imagesLoaded;
    if (missing.size > 0) say(`${main.name}: ${lacking()}`);
    // Only glTF says which faces have one side.
    return meshesOf(object).map((mesh) => (extension.startsWith("gl") || !mesh.material ? mesh : { ...mesh, material: { ...mesh.material, oneSided: false } }));
  } catch (cause) {
    throw missing.size > 0 ? new Error(lacking(), { cause }) : cause;
  } finally {
    for (const url of urls) URL.revokeObjectURL(url);
  }
}
