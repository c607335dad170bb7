"""The longest time that the UI thread is kept from its event loop during long work."""

import time
from functools import partial
from itertools import pairwise
from pathlib import Path

from measuring import report
from PySide6.QtCore import Qt, QTimer
from window import HOME, idle, settle, window_on

from dungeon_studio.core import dumps
from dungeon_studio.core.generators.catalog import generate
from dungeon_studio.gui.drawing.theme import LIGHT
from dungeon_studio.gui.features.export.picture import ENCODERS, GIF_SIZE, STILL_SIZE, Picture


def report_stall(what, controller, work, limit_ms=100):
    beats = [time.perf_counter()]
    heart = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    heart.timeout.connect(lambda: beats.append(time.perf_counter()))
    heart.start()
    work()
    settle(controller)
    heart.stop()
    longest = max(later - earlier for earlier, later in pairwise(beats))
    report(what, longest * 1000, "ms", at_most=limit_ms, details=f"during {beats[-1] - beats[0]:.1f} s")


def edit_and_await_recovery(controller):
    controller.flows.commands.duplicate()
    while not controller.flows.autosave.copy.path.exists():
        idle(50)


def export(controller, view, suffix):
    picture = Picture(
        controller.workspace.model.scene(), LIGHT, view, GIF_SIZE if suffix == ".gif" else STILL_SIZE
    )
    controller.flows.io.write(
        Path(HOME.name, "picture" + suffix), lambda progress: [ENCODERS[suffix](picture, progress)]
    )


def measure():
    path = Path(HOME.name, "large.in")
    for name, make in {
        "a path of 526,000 cells": partial(generate, "snake", (1, 1025, 1025), 1),
        "10,000 dungeons of 10³": partial(generate, "random", (10, 10, 10), 1, 10_000),
        "10,000 dungeons of 3×4×5": partial(generate, "random", (3, 4, 5), 1, 10_000),
        "256³": partial(generate, "random", (256, 256, 256), 1),
    }.items():
        path.write_text(text := dumps(make()))
        with window_on([]) as controller:
            report_stall(f"{name}: opening", controller, partial(controller.flows.files.open, path))
            report_stall(f"{name}: solving", controller, controller.flows.commands.solve)
            report_stall(f"{name}: saving", controller, controller.flows.files.save)
            for view in ("sheet", "stack"):
                for suffix in ENCODERS:
                    report_stall(
                        f"{name}: {view} as {suffix}", controller, partial(export, controller, view, suffix)
                    )
            report_stall(
                f"{name}: generating",
                controller,
                partial(
                    controller.flows.ui.wait,
                    "Generating",
                    lambda progress, make=make: make(progress=progress),
                ),
            )
            report_stall(f"{name}: recovery copy", controller, partial(edit_and_await_recovery, controller))
            report_stall(f"{name}: rotating", controller, controller.actions.by_name["rotate_right"].trigger)
        path.write_text(" ".join(text.split()))
        with window_on([]) as controller:  # no limit: one string operation on the whole line holds the GIL
            opening = partial(controller.flows.files.open, path)
            report_stall(f"{name}: opening it as one line", controller, opening, limit_ms=None)
