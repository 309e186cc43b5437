export type { WasmSource } from "./compile.js";
export { Drawing } from "./drawing.js";
export { BurinError, type ErrorKind } from "./error.js";
export type { Material, Mesh, Texture } from "./mesh.js";
export type { Option, OptionType } from "./option.js";
export { type Frame, type FrameOptions, type Move, Scene, type SceneOptions } from "./scene.js";
export { type Layer, layers, type Options, optionTable, type Pass, styles, version } from "./table.js";
export type { ThreeObject } from "./three.js";
