"""The package writes what the command does."""
import datetime
import io
import json
import pickle
from pathlib import Path

import numpy as np
import pytest

import burin
from burin._frame import PASSES
from burin._options import OPTIONS
from shapes import moved

STYLES, FORMATS = OPTIONS["style"].choices, OPTIONS["format"].choices
VECTORS = "svg", "pdf", "dxf", "hpgl", "gcode"
NOON = datetime.datetime(2030, 6, 21, 12, tzinfo=datetime.timezone.utc)

SPAN = "52.5,13.4,2030-06-21T12:00Z/2030-06-21T15:00Z"


def saved(picture, name, *arguments, **options):
    picture.save(name, *arguments, **options)
    return Path(name).read_bytes()


@pytest.mark.parametrize("style", STYLES)
def test_each_style_in_pixels(scene, command, style):
    frame = scene.render(style=style, size=(160, 120))
    flags = "--style", style, "--size", "160x120"
    assert saved(frame, "ours.png") == command("its.png", *flags)
    assert frame.color.tobytes() == command("its.rgba", *flags)


@pytest.mark.parametrize("format", VECTORS)
@pytest.mark.parametrize("style", STYLES)
def test_each_style_in_vectors(scene, command, style, format):
    its = command(f"its.{format}", "--style", style, "--view", "30,20")
    if its is None:
        with pytest.raises(burin.Error, match="need a raster format"):
            scene.draw(style=style)
    else:
        drawing = scene.draw(style=style, view=(30, 20))
        assert saved(drawing, f"ours.{format}") == its


@pytest.mark.parametrize("format", FORMATS)
def test_a_drawing_in_each_format(scene, command, format):
    drawing = scene.draw(size=(160, 120), section="y=50%")
    look = [] if format in VECTORS else ["--look", "drawing"]
    its = command(f"its.{format}", "--size=160x120", "--section=y=50%", *look)
    scene["post"].remove()
    assert its and saved(drawing, f"ours.{format}") == its


@pytest.mark.parametrize("name", PASSES)
def test_each_pass(scene, command, name):
    sun = {"sun": SPAN} if name == "sun_hours" else {}
    frame = scene.render(size=(80, 60), passes=[name], **sun)
    flags = ["--size=80x60", "--pass", name.replace("_", "-"),
             *(f"--{key}={value}" for key, value in sun.items())]
    assert saved(frame, "ours.png") == command("its.png", *flags)
    its = np.load(io.BytesIO(command("its.npy", *flags)))
    assert getattr(frame, name).dtype == its.dtype
    assert np.array_equal(getattr(frame, name), its)


def test_hours_of_sun_keep_their_outlines_and_legend(scene, command):
    span = NOON, NOON + datetime.timedelta(hours=3)
    frames = scene.render(size=(400, 300), passes=["depth", "sun_hours"],
                          sun=(52.5, 13.4, span), frames=2, orbit=90)
    scene["post"].remove()
    its = command("its.rgba", "--size=400x300", "--pass=sun-hours", "--sun",
                  SPAN, "--frames=2", "--orbit=90")
    assert saved(frames, "ours.rgba", "sun_hours") == its
    last = pickle.loads(pickle.dumps(frames[1]))
    assert saved(last, "last.rgba", "sun_hours") == its[len(its) // 2:]
    with pytest.raises(burin.ArgumentError, match="rendered at 400x300"):
        last.save("other.png", "sun_hours", size=(40, 30))


@pytest.mark.parametrize("options, flags", [
    (dict(eye=np.float32([50, -60, 70.5]), fov=40),
     "--eye 50,-60,70.5 --fov 40"),
    (dict(hidden=True, shadows=False, fill=["faces", "shadow"], margin=None),
     "--hidden dashed --shadows off --fill faces,shadow"),
    (dict(paper=(200, 150), scale=(2, 1)), "--paper 200x150 --scale 2:1"),
    (dict(scale=0.5, sheet="third-angle"), "--scale 1:2 --sheet third-angle"),
    (dict(section=((0, 0, 3), (0, 1, 1))), "--section 0,0,3:0,1,1"),
    (dict(section={"z": "50%"}), "--section z=50%"),
    (dict(sun=(52.5, 13.4, NOON)), "--sun 52.5,13.4,2030-06-21T12:00Z"),
    (dict(pen_color={"visible": (255, 0, 0)}, pen_dash={"hatch": (4, 2)},
          pen_width=2, background=(0.0, 1.0, 1.0)),
     "--pen-color visible=red --pen-dash hatch=4:2 --pen-width 2 "
     "--background 0ff"),
    (dict(only=["post"], object_color={"post": (0, 0, 255)}, fill="faces"),
     "--only post --object-color post=blue --fill faces"),
])
def test_natural_values(scene, command, options, flags):
    ours = saved(scene.draw(**options), "ours.svg")
    assert ours == command("its.svg", *flags.split())


def test_options_of_one_format(scene, command):
    its = command("its.gcode", "--feed", "900")
    assert saved(scene.draw(feed=900), "early.gcode") == its
    assert saved(scene.draw(), "late.gcode", feed=900) == its
    with pytest.raises(burin.Error, match="applies only to"):
        scene.draw(quality=50, feed=900)
    frame = scene.render(size=(80, 60), passes=["color", "depth"])
    assert saved(frame, "ours.jpg", quality=30) == command(
        "its.jpg", "--size=80x60", "--quality=30")
    assert saved(frame, "ours.png", "depth", depth_scale=10) == command(
        "its.png", "--size=80x60", "--pass=depth", "--depth-scale=10")


def test_several_frames(scene, command):
    turn = dict(size=(80, 60), frames=3, orbit=90)
    flags = "--size=80x60", "--frames=3", "--orbit=90"
    assert saved(scene.render(**turn), "ours.gif") == command("a.gif", *flags)
    drawings = scene.draw(**turn)
    assert saved(drawings, "ours.gif") == command("a.gif", "--look=drawing",
                                                  *flags)
    with pytest.raises(FileNotFoundError):
        command("its.svg", *flags)
    assert [saved(each, "ours.svg") for each in drawings] == [
        Path(f"its-000{i}.svg").read_bytes() for i in range(3)]


def test_a_stack_of_poses_is_a_list_of_cameras(scene, command):
    lens = [[60, 0, 40], [0, 60, 30], [0, 0, 1]]
    poses = np.stack([moved(x, 0, 90) for x in (-9, 9)])
    Path("list.json").write_text(json.dumps([
        dict(width=80, height=60, intrinsics=lens, convention="opengl",
             camera_to_world=pose.tolist()) for pose in poses]))
    its = command("its.npy", "--camera", "list.json")
    stack = burin.Camera(lens, poses, (80, 60), convention="opengl")
    each = [burin.Camera(lens, pose, (80, 60), convention="opengl")
            for pose in poses]
    for camera in stack, each, Path("list.json"):
        assert saved(scene.render(camera=camera), "ours.npy") == its


def test_several_models(command):
    models = "bracket.obj", "card.stl"
    Path("card.stl").write_text(
        "solid\nfacet normal 0 0 1\nouter loop\nvertex 0 0 30\nvertex 9 0 30\n"
        "vertex 0 9 30\nendloop\nendfacet\nendsolid\n")
    drawing = burin.Scene(*models, units="cm").draw(scale="1:5")
    assert saved(drawing, "ours.pdf") == command(
        "its.pdf", "--units=cm", "--scale=1:5", models=models)


def test_notebooks_and_open_files(scene, command):
    assert scene.draw()._repr_svg_().encode() == command("its.svg")
    frame, file = scene.render(size=(80, 60)), io.BytesIO()
    frame.save(file, format="png")
    assert frame._repr_png_() == command("its.png", "--size=80x60")
    assert frame._repr_png_() == file.getvalue()
