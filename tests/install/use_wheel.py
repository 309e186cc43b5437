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

for name in ("bearing.obj", "binary.stl", "plain.off", "text.ply", "model.glb",
             "card.3mf"):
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
