"""Meshes from arrays."""
from __future__ import annotations

from itertools import chain
from typing import Any, Iterable, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arrays import colors_of, doubles_of, numbers_of
from ._errors import ArgumentError, warn

_ALPHA_MODES = "opaque", "mask", "blend"  # of burin_alpha


def _flatten(faces: Any) -> tuple[NDArray[Any], NDArray[Any]]:
    """The corners, face after face, and how many each face has."""
    if not isinstance(faces, (list, tuple)):
        table = numbers_of(faces, "faces", (None, None))
        return table.ravel(), np.full(len(table), table.shape[1])
    try:
        sizes = np.array([len(face) for face in faces], int)
    except TypeError:
        raise ArgumentError("each face must be a list of indices") from None
    return numbers_of(list(chain(*faces)), "faces", (None,)), sizes


def _indices_of(corners: NDArray[Any], count: int) -> NDArray[np.uint32]:
    if corners.dtype.kind == "f" and (corners != np.floor(corners)).any():
        raise ArgumentError("faces must hold whole numbers")
    outside = (corners < 0) | (corners >= count)
    if outside.any():
        raise ArgumentError(f"faces hold the index {corners[outside][0]}, "
                            f"which is outside the {count} vertices")
    return corners.astype(np.uint32)


def _texels_of(image: Any) -> NDArray[np.uint8]:
    if hasattr(image, "convert"):  # Pillow's, which may have a palette
        image = image.convert("RGBA")
    texels = numbers_of(image, "texture", (None, None), (None, None, None))
    if texels.ndim == 2:
        texels = np.stack([texels] * 3, -1)
    return colors_of(texels, "texture", (None, None))


def _bytes_of(color: ArrayLike | None, name: str,
              grey: int) -> tuple[int, ...]:
    given = [grey] * 3 if color is None else color
    return tuple(colors_of(given, name, ()).tolist())


def _number_of(value: float, name: str) -> float:
    return float(numbers_of(value, name, ()))


class Mesh:
    """Vertices and faces, with what colours them. The arrays are copied.

    `vertices` is (n, 3). `faces` is (m, 3), or (m, k), or a list of lists of
    any lengths. `normals` (n, 3) and `uvs` (n, 2) are by vertex, where uv
    (0, 0) is the bottom left corner of `texture`, an image with its top row
    first. Colours are sRGB, with or without alpha, in whole numbers to 255 or
    floats to 1. A surface shows the product of `color`, the texture, and
    either `vertex_colors` or `face_colors`. Their alpha is ignored, or makes
    holes where it is below `alpha_cutoff`, or blends, as `alpha_mode` says.
    `roughness` and `metalness` run from 0 to 1, and are multiplied by the
    green and the blue of `metal_rough_texture`. A surface glows with the
    product of `emission`, `emission_strength` and `emission_texture`.
    """

    def __init__(
            self, vertices: ArrayLike,
            faces: ArrayLike | Iterable[Iterable[int]], *,
            normals: ArrayLike | None = None, uvs: ArrayLike | None = None,
            texture: Any = None, color: ArrayLike | None = None,
            vertex_colors: ArrayLike | None = None,
            face_colors: ArrayLike | None = None,
            alpha_mode: Literal["opaque", "mask", "blend"] = "opaque",
            alpha_cutoff: float = 0.5, roughness: float = 1,
            metalness: float = 0, metal_rough_texture: Any = None,
            emission: ArrayLike | None = None, emission_strength: float = 1,
            emission_texture: Any = None) -> None:
        self._points = doubles_of(vertices, "vertices", (None, 3))
        count = len(self._points)
        corners, sizes = _flatten(faces)
        if (sizes < 3).any():
            raise ArgumentError("a face needs at least three corners")
        self._corners = _indices_of(corners, count)
        self._sizes = sizes.astype(np.uint32) if (sizes > 3).any() else None
        if not np.isfinite(self._points).all():
            warn("faces at vertices that are not finite are left out")
        self._normals = None if normals is None else doubles_of(
            normals, "normals", (count, 3))
        self._uvs = None if uvs is None else doubles_of(uvs, "uvs", (count, 2))
        self._take_colors(vertex_colors, face_colors, len(sizes))
        if alpha_mode not in _ALPHA_MODES:
            raise ArgumentError(f"alpha_mode must be one of {_ALPHA_MODES}")
        material: _native.Material = (
            _bytes_of(color, "color", 255), _ALPHA_MODES.index(alpha_mode),
            _number_of(alpha_cutoff, "alpha_cutoff"), self._image_of(texture),
            _number_of(roughness, "roughness"),
            _number_of(metalness, "metalness"),
            self._image_of(metal_rough_texture),
            _bytes_of(emission, "emission",
                      0 if emission_texture is None else 255),
            _number_of(emission_strength, "emission_strength"),
            self._image_of(emission_texture))
        is_bare = (alpha_mode, roughness, metalness) == ("opaque", 1, 0)
        is_bare &= all(part is None for part in (
            color, texture, metal_rough_texture, emission, emission_texture))
        self._material = None if is_bare else material

    def _take_colors(self, by_vertex: ArrayLike | None,
                     by_face: ArrayLike | None, face_count: int) -> None:
        if by_vertex is not None and by_face is not None:
            raise ArgumentError("give vertex_colors or face_colors, not both")
        self._has_face_colors = by_face is not None
        self._colors = None
        if by_face is not None:
            self._colors = colors_of(by_face, "face_colors", (face_count,))
        elif by_vertex is not None:
            self._colors = colors_of(by_vertex, "vertex_colors",
                                     (len(self._points),))

    def _image_of(self, image: Any) -> _native.Image:
        if image is None:
            return None
        if self._uvs is None:
            raise ArgumentError("a texture needs uvs")
        texels = _texels_of(image)
        return texels, texels.shape[0], texels.shape[1]

    def _build(self, context: _native.Context) -> _native.Scene:
        return _native.build_mesh(
            context, b"", self._points, self._corners, self._sizes,
            self._normals, self._uvs, self._colors, self._has_face_colors,
            self._material)
