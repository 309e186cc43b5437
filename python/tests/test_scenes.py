import io
import json
import pickle
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

import burin
from shapes import ABOVE, CARD, CORNERS, CUBE, QUADS, TRIANGLES, moved

QUARTERS = np.uint8([[[255, 0, 0], [0, 255, 0]], [[0, 0, 255], [9, 9, 9]]])
UVS = (CARD[0][:, :2] + 1) / 2


def depth_of(scene):
    return scene.render(passes="depth", **ABOVE).depth


def strongest(scene, row=15, column=15):
    red, green, blue, _ = scene.render(**ABOVE).color[row, column].tolist()
    return ("red" if red > 2 * max(green, blue) else
            "green" if green > 2 * max(red, blue) else
            "blue" if blue > 2 * max(red, green) else None)


@pytest.mark.parametrize("vertices, faces", [
    (CORNERS.tolist(), TRIANGLES.tolist()),
    (CORNERS.astype(np.float16), TRIANGLES.astype(np.uint8)),
    (CORNERS.astype(">f4"), TRIANGLES.astype(">u8")),
    (np.asfortranarray(CORNERS, np.int8), np.asfortranarray(QUADS)),
    (np.repeat(CORNERS, 2, 1)[:, ::2], TRIANGLES[::-1, ::-1].astype(float)),
    (CORNERS, [*QUADS[:5].tolist(), *TRIANGLES[10:].tolist()]),
])
def test_arrays_of_any_type_and_layout(vertices, faces):
    depth = depth_of(burin.Scene((vertices, faces)))
    assert np.isfinite(depth).sum() == 64
    assert np.allclose(depth[12:20, 12:20], 8)


def test_paths_bytes_and_files_agree(scene):
    data = Path("bracket.obj").read_bytes()
    for model in Path("bracket.obj"), data, bytearray(data), io.BytesIO(data):
        other = burin.Scene(model)
        assert other.names == ["base", "post"]
        assert np.array_equal(depth_of(other), depth_of(scene))


def test_parts_move_hide_and_go():
    scene = burin.Scene(CARD)
    peg = scene.add(CUBE, name="peg")
    twin = scene.add(peg, "twin", pose=moved(3, 0, 0))
    peg.pose = moved(0, 0, 2)
    assert depth_of(scene)[15, [15, 28]] == pytest.approx([6, 8])
    assert scene.bounds.tolist() == [[-1, -1, -1], [4, 1, 3]]
    peg.visible = False
    assert depth_of(scene)[15, 15] == pytest.approx(9)
    peg.remove()
    assert (scene.names, twin.objects) == (["", "twin"], [1])
    assert scene.render(passes="object", **ABOVE).object[15, 28] == 1
    with pytest.raises(burin.Error, match="'peg' has been removed"):
        peg.visible = True


def test_a_name_or_an_instance_keeps_the_files_parts():
    Path("a.bin").write_bytes(np.eye(3, dtype="<f4").tobytes())
    triangle = {"attributes": {"POSITION": 0}}
    Path("a.gltf").write_text(json.dumps({
        "asset": {"version": "2.0"},
        "nodes": [{"mesh": 0}, {"mesh": 0}],
        "meshes": [{"primitives": [triangle, triangle]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3,
                       "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}],
        "buffers": [{"uri": "a.bin", "byteLength": 36}]}))
    scene = burin.Scene()
    scene.add("a.gltf", name="pair")
    scene.add(scene.parts[-1])
    for each in scene, pickle.loads(pickle.dumps(scene)):
        assert each.names == ["pair"] * 6
        assert [part.objects for part in each.parts] == [
            [0, 1], [2, 3], [4, 5]]


def test_a_pose_comes_after_the_files_own_placing():
    scene = burin.Scene(CUBE, units="mm")
    part = scene.add(CUBE, units="cm")
    part.pose = moved(100, 0, 0)
    assert scene.bounds[1].tolist() == [110, 10, 10]


def test_colours_and_textures():
    scene = burin.Scene()
    card = scene.add(burin.Mesh(*CARD, uvs=UVS, texture=QUARTERS))
    assert [strongest(scene, *at) for at in ((13, 13), (13, 18), (18, 13))
            ] == ["red", "green", "blue"]
    card.color = "blue"
    assert (card.color, strongest(scene, 13, 13)) == ((0, 0, 255), "blue")
    card.color = None
    assert strongest(scene, 13, 13) == "red"
    for colors in (dict(color=(0, 1.0, 0)), dict(face_colors=[[0, 255, 0]]),
                   dict(vertex_colors=[[0, 0.9, 0, 1]] * 4)):
        assert strongest(burin.Scene(burin.Mesh(*CARD, **colors))) == "green"


def test_emission_and_finish():
    for glow in (dict(emission=(255, 0, 0)),
                 dict(emission_texture=QUARTERS, uvs=UVS)):
        card = burin.Mesh(*CARD, color=(0, 0, 0), **glow)
        assert strongest(burin.Scene(card), 13, 13) == "red"
    with pytest.raises(burin.Error, match="roughness"):
        burin.Scene(burin.Mesh(*CARD, roughness=2))


def test_anything_with_vertices_and_faces():
    visual = SimpleNamespace(kind="face", face_colors=[[255, 0, 0, 255]])
    model = SimpleNamespace(vertices=CARD[0], faces=CARD[1], visual=visual)
    assert strongest(burin.Scene(model)) == "red"


def test_trimesh():
    trimesh = pytest.importorskip("trimesh")
    image = pytest.importorskip("PIL.Image").fromarray(QUARTERS)
    materials = trimesh.visual.material
    for material in (materials.SimpleMaterial(image=image),
                     materials.PBRMaterial(baseColorTexture=image),
                     materials.PBRMaterial(baseColorFactor=[0, 0, 0, 255],
                                           emissiveFactor=[1.0, 1.0, 1.0],
                                           emissiveTexture=image)):
        card = trimesh.Trimesh(*CARD, visual=trimesh.visual.TextureVisuals(
            uv=UVS, material=material))
        world = trimesh.Scene()
        world.add_geometry(card, node_name="card", transform=moved(0, 0, 2))
        world.add_geometry(trimesh.Trimesh(*CUBE, vertex_colors=[0, 0, 255]),
                           node_name="cube", transform=moved(3, 0, 0))
        scene = burin.Scene(world)
        assert sorted(scene.names) == ["card", "cube"]
        assert depth_of(scene)[15, 15] == pytest.approx(7)
        assert strongest(scene, 13, 18) == "green"
        assert strongest(scene, 15, 28) == "blue"


@pytest.mark.parametrize("model, message", [
    ((CORNERS[:, :2], TRIANGLES), r"shape \(n, 3\), not \(8, 2\)"),
    ((CORNERS, TRIANGLES.ravel()), "shape"),
    ((CORNERS, TRIANGLES + 1), "index 8"),
    ((CORNERS, TRIANGLES - 1), "index -1"),
    ((CORNERS, TRIANGLES + 2 ** 32), "index 4294967296"),
    ((CORNERS, TRIANGLES + 0.5), "whole numbers"),
    ((CORNERS, [[0, 1]]), "three corners"),
    ((CORNERS, [0, 1, 2]), "list of indices"),
    ((CORNERS.astype(str), TRIANGLES), "numbers"),
    (None, "not NoneType"),
    ("missing.stl", "missing.stl"),
    (b"", "the model"),
])
def test_wrong_models_raise(scene, model, message):
    with pytest.raises(burin.Error, match=message):
        scene.add(model)
    assert scene.names == ["base", "post"]


@pytest.mark.parametrize("pose", [
    moved(np.nan, 0, 0), moved(1e300, 0, 0), moved(1, 2, 3).T, np.eye(3),
    "up"])
def test_wrong_poses_raise(scene, pose):
    with pytest.raises(burin.Error):
        scene["post"].pose = pose
    with pytest.raises(burin.Error):
        scene.add(CUBE, pose=pose)
    assert np.array_equal(scene["post"].pose, np.eye(4))
    assert len(scene.parts) == 2


def test_an_empty_scene_seen_from_a_camera_is_empty():
    assert np.isinf(depth_of(burin.Scene())).all()
