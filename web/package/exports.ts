/** The module's functions. Those named burin_ are the C API's; see module/ for the others. */

export type Pointer = number;
export type Status = number;

export interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(bytes: number): Pointer;
  free(block: Pointer): void;

  burin_version(): Pointer;
  burin_context_error(context: Pointer): Pointer;
  burin_context_cancel(context: Pointer): void;
  burin_context_resume(context: Pointer): void;
  burin_job_create(context: Pointer, job: Pointer): Status;
  burin_job_set(context: Pointer, job: Pointer, name: Pointer, value: Pointer): Status;
  burin_job_get(job: Pointer, name: Pointer): Pointer;
  burin_job_is_set(job: Pointer, name: Pointer): number;
  burin_job_copy_options(context: Pointer, job: Pointer, other: Pointer): Status;
  burin_job_set_lenient(job: Pointer, lenient: boolean): void;
  burin_job_prepare(context: Pointer, job: Pointer, scene: Pointer): Status;
  burin_job_draw(context: Pointer, job: Pointer, frame: number, drawing: Pointer): Status;
  burin_job_pixel_size(context: Pointer, job: Pointer, width: Pointer, height: Pointer): Status;
  burin_job_passes(job: Pointer): number;
  burin_pass_bytes(pass: number): number;
  burin_pass_type(pass: number): Pointer;
  burin_style_help(style: Pointer): Pointer;
  burin_style_option(style: Pointer, index: number, value: Pointer): Pointer;
  burin_job_switch_projection(context: Pointer, job: Pointer): Status;
  burin_scene_create(context: Pointer, scene: Pointer): Status;
  burin_scene_destroy(scene: Pointer): void;
  burin_scene_add(context: Pointer, scene: Pointer, mesh: Pointer, name: Pointer, transform: Pointer): Status;
  burin_scene_append(context: Pointer, scene: Pointer, other: Pointer): Status;
  burin_scene_object(scene: Pointer, index: number): Pointer;
  burin_scene_set_up_axis(scene: Pointer, up: number): void;
  burin_scene_set_unit(scene: Pointer, millimetres: number): void;
  burin_mesh_release(mesh: Pointer): void;
  burin_texture_create(context: Pointer, pixels: Pointer, width: number, height: number, stride: number, texture: Pointer): Status;
  burin_texture_release(texture: Pointer): void;
  burin_drawing_destroy(drawing: Pointer): void;
  burin_drawing_path(drawing: Pointer, layer: number, index: number): Pointer;
  burin_drawing_text(drawing: Pointer, layer: number, index: number): Pointer;
  burin_layer_name(layer: number): Pointer;

  web_context_create(context: Pointer): Status;
  web_read(context: Pointer, job: Pointer, bytes: Pointer, count: number, name: Pointer, scene: Pointer): Status;
  web_render(context: Pointer, job: Pointer, frame: number, buffers: Pointer): Status;
  web_write(context: Pointer, job: Pointer, frame: number, drawing: Pointer): Status;
  web_path_points(path: Pointer): Pointer;
  web_path_count(path: Pointer): number;
  web_text_string(text: Pointer): Pointer;
  web_object_name(object: Pointer): Pointer;
  web_drawing_width(drawing: Pointer): number;
  web_drawing_height(drawing: Pointer): number;
  web_orbit(context: Pointer, job: Pointer, x: number, y: number): Status;
  web_pan(context: Pointer, job: Pointer, x: number, y: number): Status;
  web_drag_light(context: Pointer, job: Pointer, x: number, y: number): Status;
  web_zoom(context: Pointer, job: Pointer, factor: number, x: number, y: number): Status;
  web_draft_create(points: Pointer, count: number, corners: Pointer, triangles: number): Pointer;
  web_draft_set_attributes(draft: Pointer, normals: Pointer, uvs: Pointer, colors: Pointer): void;
  web_draft_set_material(draft: Pointer, color: Pointer, texture: Pointer, alpha: number, cutoff: number, oneSided: boolean): void;
  web_draft_set_finish(draft: Pointer, roughness: number, metalness: number, map: Pointer, emission: Pointer, strength: number, emissionMap: Pointer): void;
  web_mesh_create(context: Pointer, draft: Pointer, mesh: Pointer): Status;
  web_option_name(index: number): Pointer;
  web_option_type(index: number): number;
  web_option_default_value(index: number): Pointer;
  web_option_help(index: number): Pointer;
  web_option_group(index: number): Pointer;
  web_option_placeholder(index: number): Pointer;
  web_option_choices(index: number): Pointer;
  web_option_least(index: number): number;
  web_option_most(index: number): number;
}
