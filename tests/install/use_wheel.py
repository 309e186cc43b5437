"""What test_wheel.sh runs where only Python and NumPy are installed."""
import zipfile
from pathlib import Path

import numpy as np

import burin

with zipfile.ZipFile("card.3mf", "w", zipfile.ZIP_DEFLATED) as package:
    package.writestr("3D/3dmodel.model", """
<model xmlns="http://schemas.microsoft.com/3dmanufacturing/core/2015/02">
<resources><object id="1"><mesh><vertices><vertex x="0" y="0" z="0"/>
<vertex x="1" y="0" z="0"/><vertex x="0" y="1" z="0"/></vertices><triangles>
<triangle v1="0" v2="1" v3="2"/></triangles></mesh></object></resources>
<build><item objectid="1"/></build></model>""")

POINTS = "0 0 0\n1 0 0\n0 1 0\n"
CARDS = {
    "card.off": f"OFF\n3 1 0\n{POINTS}3 0 1 2\n",
    "card.stl": "solid\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\n"
    "vertex 1 0 0\nvertex 0 1 0\nendloop\nendfacet\nendsolid\n",
    "card.ply": "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\n"
    "property float y\nproperty float z\nelement face 1\n"
    f"property list uchar int vertex_indices\nend_header\n{POINTS}3 0 1 2\n",
    "card.gltf": """{"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
"nodes": [{"mesh": 0}],
"meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
"accessors": [{"bufferView": 0, "componentType": 5126, "count": 3,
               "type": "VEC3", "min": [0, 0, 0], "max": [1, 1, 0]}],
"bufferViews": [{"buffer": 0, "byteLength": 36}],
"buffers": [{"uri": "card.bin", "byteLength": 36}]}"""}
np.array(POINTS.split(), "<f4").tofile("card.bin")
for name, text in CARDS.items():
    Path(name).write_text(text)

for name in "bearing.obj", "card.3mf", *CARDS:
    depth = burin.Scene(name).render(size=(64, 48), passes="depth").depth
    assert depth.shape == (48, 64) and np.isfinite(depth).any(), name

drawing = burin.Scene("bearing.obj").draw(style="patent")
for extension in "svg", "pdf", "png", "jpg", "webp", "gif":
    drawing.save(f"bearing.{extension}")

for name, text in (("part.step", "ISO-10303-21;\nHEADER;\nENDSEC;\n"),
                   ("part.dae", "<?xml version='1.0'?><COLLADA></COLLADA>")):
    Path(name).write_text(text)
    try:
        burin.Scene(name)
    except burin.Error as error:
        assert "install" in str(error), error
    else:
        raise AssertionError(f"{name} was read")
