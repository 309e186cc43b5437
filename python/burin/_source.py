"""Where objects came from, so that another process can load them again."""
from __future__ import annotations

import os
from typing import Any

from . import _native, _trimesh
from ._arrays import IDENTITY
from ._errors import ArgumentError
from ._mesh import Mesh
from ._request import Request
from ._spelling import encoded, path_of


def is_path(model: Any) -> bool:
    return isinstance(model, (str, os.PathLike))


class Source:
    def __init__(self, request: Request) -> None:
        self.request = request

    def _prepare(self, context: _native.Context,
                 job: _native.Job) -> _native.Scene | None:
        """Gives the job a scene; and returns it, unless the job owns it."""
        raise NotImplementedError

    def load(self, context: _native.Context) -> _native.Scene:
        job = self.request.create_job(context)
        whole = self._prepare(context, job)
        if whole is not None:
            _native.prepare(context, job, whole)
        selected = _native.create_scene(context)
        _native.append_selection(context, selected, job)
        return selected


class Files(Source):
    def __init__(self, request: Request, paths: tuple[Any, ...]) -> None:
        super().__init__(request)
        self._paths = tuple(path_of(path, "model") for path in paths)

    def _prepare(self, context: _native.Context, job: _native.Job) -> None:
        _native.read_files(context, job, self._paths)
        self._paths = tuple(map(os.path.abspath, self._paths))


class Bytes(Source):
    def __init__(self, request: Request, file: bytes, name: str) -> None:
        super().__init__(request)
        self._file, self._name = file, encoded(name, "name")

    def _prepare(self, context: _native.Context,
                 job: _native.Job) -> _native.Scene:
        return _native.read_bytes(context, job, self._file, self._name)


class Meshes(Source):
    def __init__(self, request: Request,
                 instances: list[_trimesh.Instance]) -> None:
        super().__init__(request)
        self._instances = instances

    def _prepare(self, context: _native.Context,
                 job: _native.Job) -> _native.Scene:
        scene = _native.create_scene(context)
        built: dict[Mesh, _native.Scene] = {}
        for mesh, name, transform in self._instances:
            if mesh not in built:
                built[mesh] = mesh._build(context)
            _native.add_instance(context, scene, built[mesh], 0,
                                 encoded(name, "name"), transform)
        return scene


def _mesh_of(model: Any) -> Mesh:
    if isinstance(model, Mesh):
        return model
    if _trimesh.is_mesh(model):
        return _trimesh.mesh_of(model)
    if isinstance(model, (tuple, list)) and len(model) == 2:
        return Mesh(*model)
    raise ArgumentError(
        "a model is a path, a file's bytes, (vertices, faces), a Mesh, or "
        f"trimesh's mesh or scene; not {type(model).__name__}")


def source_of(model: Any, name: str | None, request: Request) -> Source:
    if is_path(model):
        return Files(request, (model,))
    if hasattr(model, "read"):
        name = name or str(getattr(model, "name", ""))
        model = model.read()
        if isinstance(model, str):
            model = model.encode()
    if isinstance(model, (bytes, bytearray, memoryview)):
        return Bytes(request, bytes(model), name or "the model")
    if _trimesh.is_scene(model):
        return Meshes(request, list(_trimesh.instances_of(model)))
    return Meshes(request, [(_mesh_of(model), "", IDENTITY)])
