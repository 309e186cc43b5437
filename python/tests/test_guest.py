"""Threads, signals, processes and memory."""
import multiprocessing
import os
import pickle
import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

import burin
from shapes import ABOVE, CUBE, moved

SMALL = dict(size=(64, 48), passes=["color", "depth"])
# Hours of work, in little memory.
ENDLESS = dict(size=(32, 32), aa=8, frames=1000000, orbit=360)


def picture_of(scene):
    return scene.render(**SMALL).color.tobytes()


def when_busy(scene, action):
    """Another thread can see this only if the interpreter's lock is free."""
    def wait():
        while not scene._objects._is_in_use:
            pass
        threading.Event().wait(0.3)
        action()
    thread = threading.Thread(target=wait)
    thread.start()
    return thread


def test_ctrl_c_interrupts(scene):
    before = picture_of(scene)
    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)
    thread = when_busy(scene, lambda: os.kill(os.getpid(), signal.SIGINT))
    with pytest.raises(KeyboardInterrupt):
        scene.render(**ENDLESS)
    thread.join()
    signal.signal(signal.SIGINT, earlier)
    assert picture_of(scene) == before


def test_a_signal_handler_cannot_change_a_scene_in_use(scene):
    post = scene["post"]
    earlier = signal.signal(signal.SIGUSR1, lambda *_: post.remove())
    thread = when_busy(scene, lambda: os.kill(os.getpid(), signal.SIGUSR1))
    with pytest.raises(burin.Error, match="middle of a call"):
        scene.render(**ENDLESS)
    thread.join()
    signal.signal(signal.SIGUSR1, earlier)
    assert "post" in scene


def test_threads_share_a_scene(scene):
    def work(_):
        scene.add(CUBE, pose=moved(0, 0, 2)).remove()  # inside the base
        above = {**ABOVE, "ortho": 32, "passes": "object"}
        return scene.render(**above).object.tobytes()
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(work, range(100))) == {work(0)}


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_workers(scene, method):
    scene["post"].color = "red"
    scene["base"].remove()
    cube = scene.add(CUBE, "cube", pose=moved(0, 9, 0))
    scene.add(cube, pose=moved(0, -9, 0), color="blue")
    scene.add(Path("bracket.obj").read_bytes(), omit="post")
    wanted = picture_of(scene)
    with multiprocessing.get_context(method).Pool(2) as pool:
        assert pool.map(picture_of, [scene] * 3) == [wanted] * 3


def test_a_forked_child_uses_the_parents_scene(scene):
    wanted = scene.render(size=(400, 300), threads=2).color
    child = os.fork()
    if child == 0:
        signal.alarm(60)
        got = scene.render(size=(400, 300), threads=2).color
        os._exit(0 if np.array_equal(got, wanted) else 1)
    assert os.waitpid(child, 0)[1] == 0


def test_results_and_parts_pickle(scene):
    frame, drawing = scene.render(**SMALL), scene.draw()
    frame_copy, drawing_copy, scene_copy, post = pickle.loads(
        pickle.dumps((frame, drawing, scene, scene["post"])))
    assert frame_copy._repr_png_() == frame._repr_png_()
    assert drawing_copy._repr_svg_() == drawing._repr_svg_()
    post.remove()
    assert (scene_copy.names, scene.names) == (["base"], ["base", "post"])


def growth_in_bytes():
    def resident_bytes():
        pages = Path("/proc/self/statm").read_text().split()[1]
        return int(pages) * os.sysconf("SC_PAGE_SIZE")

    def run(frames):
        for i in range(frames):
            part.pose = moved(i % 3, 0, 0)
            scene.render(passes=["color", "depth"], aa=1, threads=1, **ABOVE)
            if i % 20 == 0:
                extra = scene.add(CUBE, color="red")
                scene.draw(hatch="none", threads=1)._repr_svg_()
                extra.remove()

    scene = burin.Scene()
    part = scene.add(CUBE)
    run(500)
    before = resident_bytes()
    run(10000)
    return resident_bytes() - before


def test_memory_stays_flat():
    """In a new process: here, what other tests freed would blur it."""
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        assert pool.apply(growth_in_bytes) < 500000


def test_later_frames_spare_any_view_of_an_earlier_one(scene):
    large = dict(size=(160, 120), passes=["color", "depth"], aa=1)
    views = [scene.render(**large).color[20:], memoryview(
        scene.render(**large).depth), scene.render(**large)[0].depth.T[::2]]
    copies = [np.array(view) for view in views]
    for angle in range(20):
        scene.render(view=(angle, 0), background="red", **large)
    assert all(map(np.array_equal, views, copies))
