import itertools

import numpy as np

CORNERS = np.array(list(itertools.product((-1.0, 1.0), repeat=3)))
QUADS = np.array([[0, 1, 3, 2], [4, 6, 7, 5], [0, 4, 5, 1], [2, 3, 7, 6],
                  [0, 2, 6, 4], [1, 5, 7, 3]])
TRIANGLES = QUADS[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3)
CUBE = CORNERS, TRIANGLES
CARD = (np.array([[-1, -1, 0], [1, -1, 0], [1, 1, 0], [-1, 1, 0]]),
        [[0, 1, 2, 3]])
# Four pixels to a unit, with the origin between pixels 15 and 16.
ABOVE = dict(size=(32, 32), eye=(0, 0, 9), target=(0, 0, 0), ortho=8)


def box_text(name, scale, centre, first):
    lines = [f"o {name}"]
    lines += ["v %g %g %g" % tuple(p) for p in CORNERS * scale + centre]
    lines += ["f %d %d %d %d" % tuple(quad) for quad in QUADS + first]
    return "\n".join(lines) + "\n"


BRACKET = (box_text("base", (20, 10, 2), (0, 0, 2), 1)
           + box_text("post", (3, 4, 9), (8, 0, 13), 9))


def moved(x, y, z):
    pose = np.eye(4)
    pose[:3, 3] = x, y, z
    return pose
