"""A warm `solve` with its path, beside three libraries and C. The others get their input ready-made."""

import ctypes
import tempfile
from pathlib import Path

import dijkstra3d
import numpy as np
import tcod.path
from measuring import compile_c, race, report
from skimage.graph import MCP

from dungeon_studio.core import solve
from dungeon_studio.core.generators.catalog import generate
from dungeon_studio.core.search.jit import JIT
from dungeon_studio.core.search.route import MOVE_NAMES

CASES = {
    "100³, 30% walls": ("random", (100, 100, 100), 20, 0.6),
    "99³ maze": ("maze", (99, 99, 99), 20, 1.2),
    "1×1025×1025 snake": ("snake", (1, 1025, 1025), 13, 1.2),
}
"""Each kind and shape, with its targets: the speed against the fastest peer, and the time against C."""
PEERS = ("dijkstra3d", "tcod", "skimage")


def runners(dungeon, library):
    """Each returns the number of cells on its path."""
    start, exit, walls = dungeon.start, dungeon.exit, dungeon.walls
    open_cells, costs = np.asfortranarray(~walls), np.where(walls, -1.0, 1.0)
    graph = tcod.path.CustomGraph(walls.shape)
    for move in MOVE_NAMES:
        graph.add_edge(move, 1, cost=(~walls).astype(np.int8))
    arguments = [
        walls,
        *(np.array(each, np.intc) for each in (walls.shape, start, exit)),
        np.empty((walls.size, 3), np.intc),
    ]

    def with_tcod():
        finder = tcod.path.Pathfinder(graph)
        finder.add_root(start)
        return len(finder.path_to(exit))

    def with_skimage():
        finder = MCP(costs, fully_connected=False)
        finder.find_costs([start], [exit])
        return len(finder.traceback(exit))

    return {
        "ours": lambda: len(solve(dungeon).path),
        "c": lambda: library.solve(*(ctypes.c_void_p(each.ctypes.data) for each in arguments)) + 1,
        "dijkstra3d": lambda: len(dijkstra3d.binary_dijkstra(open_cells, start, exit, connectivity=6)),
        "tcod": with_tcod,
        "skimage": with_skimage,
    }


def measure():
    JIT.compile()
    with tempfile.TemporaryDirectory() as folder:
        library = ctypes.CDLL(compile_c("bfs.c", str(Path(folder, "bfs.so")), "-shared", "-fPIC"))
    for name, (kind, shape, against_peers, against_c) in CASES.items():
        everyone = runners(generate(kind, shape, seed=1)[0], library)
        lengths = {runner: work() for runner, work in everyone.items()}
        assert len(set(lengths.values())) == 1, lengths
        times = race(5, **everyone)
        details = ", ".join(f"{runner} {time * 1000:.1f} ms" for runner, time in times.items())
        report(
            f"{name}: speed against the fastest peer",
            min(map(times.get, PEERS)) / times["ours"],
            "×",
            at_least=against_peers,
            details=details,
        )
        times = race(30, ours=everyone["ours"], c=everyone["c"])
        details = ", ".join(f"{runner} {time * 1000:.1f} ms" for runner, time in times.items())
        report(f"{name}: time against C", times["ours"] / times["c"], "×", at_most=against_c, details=details)
