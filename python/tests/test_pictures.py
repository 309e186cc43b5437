import inspect
import re
from pathlib import Path

import numpy as np
import pytest

import burin
from burin._options import OPTIONS
from shapes import ABOVE, CARD, CUBE, moved

LENS = [[40, 0, 10], [0, 40, 20], [0, 0, 1]]
FLIP = np.diag([1, -1, -1, 1])


def covered(frame):
    rows, columns = np.nonzero(np.isfinite(frame.depth))
    return columns.min(), columns.max(), rows.min(), rows.max()


def test_conventions():
    scene = burin.Scene()
    scene.add(CARD, pose=moved(1, 1, 0))
    pose = moved(0, 0, 40 / 7.35)
    opengl = burin.Camera(LENS, pose, (32, 32), convention="opengl")
    assert covered(scene.render(camera=opengl, passes="depth")) == (
        10, 24, 5, 19)
    lens = np.add(LENS, [[0, 0, -0.5], [0, 0, -0.5], [0, 0, 0]])
    frame = scene.render(camera=burin.Camera(lens, pose @ FLIP, (32, 32)),
                         passes="depth")
    assert covered(frame) == (10, 24, 5, 19)
    assert np.allclose(frame.camera.intrinsics, lens)
    assert np.allclose(frame.camera.pose, pose @ FLIP)


def test_a_frames_camera_takes_pixels_back_to_the_model():
    frames = burin.Scene(CUBE).render(size=(40, 30), fov=40, frames=3,
                                      orbit=90, passes="depth")
    assert frames.depth.shape == (3, 30, 40) and len(frames) == 3
    depth, camera = frames[-1].depth, frames[-1].camera
    y, x = np.nonzero(np.isfinite(depth))
    rays = np.linalg.inv(camera.intrinsics) @ [x, y, np.ones_like(x)]
    points = camera.pose[:3, :3] @ (rays * depth[y, x]) + camera.pose[:3, 3:]
    assert np.allclose(abs(points).max(axis=0), 1, atol=1e-3)


def test_a_stack_of_one_keeps_its_axis(scene):
    camera = burin.Camera(LENS, [np.eye(4)], (8, 6))
    assert scene.render(camera=camera).color.shape == (1, 6, 8, 4)


def test_normals():
    normals = np.tile([0.6, 0, 0.8], (4, 1))
    scene = burin.Scene(burin.Mesh(*CARD, normals=normals))
    for options, wanted in (({}, (0, 0, 1)),
                            (dict(normal_space="camera"), (0, 0, -1)),
                            (dict(normals="smooth"), (0.6, 0, 0.8))):
        frame = scene.render(passes="normal", **ABOVE, **options)
        assert frame.normal[15, 15] == pytest.approx(wanted, abs=0.003)


def test_paths():
    drawing = burin.Scene(CARD).draw(exact=True, hatch="none", **ABOVE)
    assert (drawing.layers, drawing.size) == (["visible"], (32, 32))
    [square] = drawing.paths("visible")
    assert square.shape == (5, 2) and np.allclose(abs(square - 16), 4)
    assert drawing.paths("hidden") == []
    with pytest.raises(burin.Error, match="did you mean 'visible'"):
        drawing.paths("visable")


def test_texts():
    drawing = burin.Scene(CARD).draw(title="Карта", paper="A4")
    assert "Карта" in drawing.texts("title_block")
    assert drawing.texts("visible") == []


@pytest.mark.parametrize("options, message", [
    (dict(hach_angle=3), "did you mean 'hatch_angle'"),
    (dict(size=(0, 5)), "`size` cannot be '0x5'"),
    (dict(eye=(0, np.nan, 1)), "`eye` cannot be"),
    (dict(view=object()), "`view` cannot be"),
    (dict(only="a\0b"), "`only` cannot be"),
    (dict(hatch_angle=3, fill="faces"), "`fill` applies only to drawings"),
    (dict(threads=-1), "`threads` cannot be"),
    (dict(camera=[3]), "`camera` takes"),
    (dict(camera=burin.Camera(LENS, np.diag([2, 2, 2, 1]), (8, 8))), "scale"),
    (dict(camera=burin.Camera(LENS, np.empty((0, 4, 4)), (8, 8))), "empty"),
])
@pytest.mark.filterwarnings("ignore::burin.BurinWarning")
def test_wrong_options_raise(scene, options, message):
    with pytest.raises(burin.ArgumentError, match=message):
        scene.render(**options)


@pytest.mark.filterwarnings("ignore::burin.BurinWarning")
@pytest.mark.parametrize("keyword", OPTIONS)
def test_any_value_gives_a_picture_or_an_error(keyword):
    scene = burin.Scene(CUBE)
    for value in (-1, 1e300, np.nan, True, "", "\udc80", (), (1, 2), [[]],
                  [None], {}, {1: {}}, b"x", 1j, np.zeros((2, 2))):
        try:
            frame = scene.render(**{"size": (8, 6), keyword: value})
            assert frame.color.shape[-1] == 4
        except burin.Error as error:
            assert str(error)


def test_warnings_point_at_the_caller(scene):
    with pytest.warns(burin.BurinWarning, match="`hidden` does no") as caught:
        scene.render(size=(8, 6), hidden="dashed")
    assert [each.filename for each in caught] == [__file__]


def test_a_failed_save_keeps_the_earlier_file(scene):
    Path("old.svg").write_text("old")
    with pytest.raises(burin.Error, match="holds a drawing"):
        scene.render(size=(8, 6)).save("old.svg")
    assert Path("old.svg").read_text() == "old"
    with pytest.raises(burin.FileError, match="nowhere"):
        scene.draw().save("nowhere/new.svg")


def test_every_option_is_in_the_help_and_the_stub():
    stub = Path(burin.__file__).with_suffix(".pyi").read_text()
    compile(stub, "stub", "exec")
    declared = re.search(r"def render\(.*", stub)[0]
    for keyword in OPTIONS:
        assert keyword in inspect.signature(burin.Scene.draw).parameters
        assert f"\n{keyword}\n" in burin.Scene.render.__doc__
        assert f" {keyword}: " in declared


@pytest.mark.parametrize("first, second", [
    (dict(eye=(9, 0, 50), view="left"), dict(eye=(0, 9, 50), view="left")),
    (dict(view="left", eye=(9, 0, 50)), dict(view="left", eye=(0, 9, 50))),
    (dict(ortho=9, perspective=True), dict(ortho=9, perspective=False)),
    (dict(look="drawing", pen_color={"visible": "red"}),
     dict(look="drawing", pen_color={"hatch": "red"})),
    (dict(only="post"), dict(only="base")),
])
def test_a_call_owes_nothing_to_the_one_before(scene, first, second):
    scene.render(size=(40, 30), **first)
    fresh = burin.Scene("bracket.obj").render(size=(40, 30), **second)
    assert np.array_equal(scene.render(size=(40, 30), **second).color,
                          fresh.color)
