"""Usage: python.py BENCH_JOB MODEL.stl THREADS

Times colour with depth at 640 x 480, with no shadows and one sample a pixel,
from C, from the package, and from pyrender if that is installed. Prints a row
of a table. Each figure is the median of alternating turns round the model.
"""
import json
import os
import subprocess
import sys
import tempfile
import time
from functools import partial
from importlib.util import find_spec
from typing import Any, Callable

import numpy as np
from numpy.typing import NDArray

import burin

SIZE, FOCAL_LENGTH = (640, 480), 600
FRAMES, TURNS, PEER_TURNS = 12, 31, 9
LENS = np.array([[FOCAL_LENGTH, 0, 320], [0, FOCAL_LENGTH, 240], [0, 0, 1]])
Array = NDArray[Any]
Renderer = Callable[[Array], Array]  # from a pose to depth, with colour too


def poses_round(bounds: Array) -> list[Array]:
    """In OpenGL's convention, and so near that the model fills the height."""
    poses = []
    for angle in np.linspace(0, 2 * np.pi, FRAMES, endpoint=False):
        back = np.array([0.8 * np.cos(angle), 0.8 * np.sin(angle), 0.6])
        right = np.array([-np.sin(angle), np.cos(angle), 0])
        eye = bounds.mean(0) + back * np.linalg.norm(bounds[1] - bounds[0])
        axes = np.column_stack([right, np.cross(back, right), back, eye])
        poses.append(np.vstack([axes, [0, 0, 0, 1]]))
    return poses


def package(scene: burin.Scene) -> Renderer:
    def render(pose: Array) -> Array:
        camera = burin.Camera(LENS, pose, SIZE, convention="opengl")
        return scene.render(camera=camera, passes=["color", "depth"],
                            shadows=False, aa=1).depth
    return render


def peer(model: str) -> Renderer:
    os.environ["PYOPENGL_PLATFORM"] = "osmesa"
    import pyrender
    import trimesh
    mesh = trimesh.load(model)
    scene = pyrender.Scene(ambient_light=[0.2] * 3)
    scene.add(pyrender.Mesh.from_trimesh(mesh))
    eye = scene.add(pyrender.IntrinsicsCamera(
        FOCAL_LENGTH, FOCAL_LENGTH, 320, 240, mesh.scale / 10, mesh.scale * 2))
    scene.add(pyrender.DirectionalLight(intensity=3), parent_node=eye)
    renderer = pyrender.OffscreenRenderer(*SIZE)

    def render(pose: Array) -> Array:
        scene.set_pose(eye, pose)
        depth: Array = renderer.render(scene)[1]
        return depth
    return render


def check_same_work(ours: Array, theirs: Array) -> None:
    seen = np.isfinite(ours)
    agree = np.isclose(np.where(seen, ours, 0), theirs, rtol=1e-2)
    if (~agree).sum() > 0.01 * seen.sum() or not seen.any():
        sys.exit("python.py: pyrender's depth is not the package's")


def seconds(render: Renderer, poses: list[Array]) -> float:
    start = time.perf_counter()
    for pose in poses:
        render(pose)
    return (time.perf_counter() - start) / len(poses)


def from_c(process: "subprocess.Popen[str]") -> float:
    """It times one turn for each line that it is sent."""
    assert process.stdin and process.stdout
    print(file=process.stdin, flush=True)
    return float(process.stdout.readline())


def alternate(rivals: list[Callable[[], float]], turns: int) -> Array:
    times = [[rival() for rival in rivals] for _ in range(turns)]
    return np.asarray(np.median(times, axis=0))


def main(bench_job: str, model: str, threads: str) -> None:
    scene = burin.Scene(model, threads=int(threads))
    poses = poses_round(np.asarray(scene.bounds))
    renderers = [package(scene)]
    if find_spec("pyrender"):
        renderers.append(peer(model))
        check_same_work(*(render(poses[0]) for render in renderers))
    turns: list[Callable[[], float]] = [
        partial(seconds, render, poses) for render in renderers]
    with tempfile.NamedTemporaryFile("w") as cameras:
        json.dump([dict(width=SIZE[0], height=SIZE[1], convention="opengl",
                        intrinsics=LENS.tolist(), camera_to_world=p.tolist())
                   for p in poses], cameras)
        cameras.flush()
        with subprocess.Popen([bench_job, model, cameras.name, threads],
                              stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                              text=True) as process:
            c, ours = alternate([partial(from_c, process), turns[0]], TURNS)
    # Apart, so that the peer's threads and memory slow neither of those.
    ratio = "not installed"
    if len(turns) > 1:
        again, theirs = alternate(turns, PEER_TURNS)
        ratio = f"{theirs / again:.1f}"
    print(f"| {threads} | {c * 1000:.2f} | {ours * 1000:.2f} | "
          f"{ours / c - 1:+.1%} | {ratio} |")


main(*sys.argv[1:])
