import os
import subprocess

import pytest

import burin
from shapes import BRACKET


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bracket.obj").write_text(BRACKET)
    return tmp_path


@pytest.fixture
def scene():
    return burin.Scene("bracket.obj")


@pytest.fixture
def command(folder):
    """Gives the bytes that burin draw writes, or None if it refuses."""
    def run(output, *flags, models=("bracket.obj",)):
        done = subprocess.run([os.environ["BURIN_COMMAND"], "draw", *models,
                               "-o", output, *flags], capture_output=True)
        assert done.returncode in (0, 2), done.stderr
        return None if done.returncode else (folder / output).read_bytes()
    return run
