"""Pictures of 3D models on the CPU: arrays of pixels, and exact drawings.

    scene = burin.Scene("part.stl")
    depth = scene.render(size=(640, 480), passes="depth").depth
    scene.draw(style="patent").save("part.pdf")
"""
from . import _native
from ._camera import Camera
from ._drawing import Drawing
from ._errors import ArgumentError, BurinWarning, Error, FileError
from ._frame import Frame
from ._mesh import Mesh
from ._part import Part
from ._scene import Scene

__all__ = ["ArgumentError", "BurinWarning", "Camera", "Drawing", "Error",
           "FileError", "Frame", "Mesh", "Part", "Scene"]
__version__: str = _native.VERSION

# Tracebacks and pickles then use the public names.
for _name in __all__:
    globals()[_name].__module__ = __name__
