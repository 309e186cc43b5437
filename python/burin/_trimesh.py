"""trimesh's meshes and scenes, known by their attributes alone."""
from __future__ import annotations

from typing import Any, Iterator

import numpy as np
from numpy.typing import NDArray

from ._arrays import transforms_of
from ._errors import warn
from ._mesh import Mesh

Instance = tuple[Mesh, str, NDArray[np.float64]]


def is_mesh(model: Any) -> bool:
    return hasattr(model, "vertices") and hasattr(model, "faces")


def is_scene(model: Any) -> bool:
    return hasattr(model, "graph") and hasattr(model, "geometry")


def _srgb_of(factor: Any) -> NDArray[np.float64]:
    """trimesh keeps glTF's linear factor, as bytes."""
    color = np.array(factor, np.float64) / 255
    light = color[:3]
    color[:3] = np.where(light <= 0.0031308, 12.92 * light,
                         1.055 * light ** (1 / 2.4) - 0.055)
    return color


def _finish_of(material: Any, has_uvs: bool) -> dict[str, Any]:
    """A factor that is missing has glTF's default."""
    def given(name: str, default: Any = None) -> Any:
        value = getattr(material, name, None)
        return default if value is None else value

    found = {"roughness": np.clip(given("roughnessFactor", 1), 0, 1),
             "metalness": np.clip(given("metallicFactor", 1), 0, 1)}
    glow = np.clip(given("emissiveFactor", np.zeros(3)), 0, 1)
    glow_map = given("emissiveTexture")
    if has_uvs:
        found["metal_rough_texture"] = given("metallicRoughnessTexture")
    if glow.any() and (has_uvs or glow_map is None):
        found.update(emission=_srgb_of(255 * glow), emission_texture=glow_map)
    return found


def _material_of(visual: Any) -> dict[str, Any]:
    material, uvs = visual.material, visual.uv
    if hasattr(material, "baseColorTexture"):
        factor, cutoff = material.baseColorFactor, material.alphaCutoff
        image = material.baseColorTexture
        found = {"color": None if factor is None else _srgb_of(factor),
                 "alpha_mode": (material.alphaMode or "opaque").lower(),
                 "alpha_cutoff": 0.5 if cutoff is None else cutoff,
                 "uvs": uvs, **_finish_of(material, uvs is not None)}
    else:
        image = getattr(material, "image", None)
        # Beside an image, `diffuse` is mostly a grey that trimesh made up.
        found = {} if image is not None and uvs is not None else {
            "color": getattr(material, "diffuse", None)}
    if image is not None and uvs is not None:
        found.update(texture=image, uvs=uvs)
    return found


def mesh_of(model: Any) -> Mesh:
    visual: Any = getattr(model, "visual", None)
    kind = getattr(visual, "kind", None)
    colors = {}
    if kind == "texture":
        colors = _material_of(visual)
    elif kind in ("vertex", "face"):
        colors = {f"{kind}_colors": getattr(visual, f"{kind}_colors")}
    return Mesh(model.vertices, model.faces, **colors)


def instances_of(scene: Any) -> Iterator[Instance]:
    meshes = {name: mesh_of(geometry)
              for name, geometry in scene.geometry.items()
              if is_mesh(geometry)}
    for node in scene.graph.nodes_geometry:
        transform, name = scene.graph[node]
        if name in meshes:
            yield meshes[name], str(node), transforms_of(transform, str(node))
        else:
            warn(f"{node} has no faces, and is left out")
