"""Tries an unpacked bundle as a user would."""

import ctypes
import os
import signal
import subprocess
import sys
import sysconfig
import time
from collections.abc import Mapping
from pathlib import Path

from dungeon_studio.core.translation import LANGUAGES
from dungeon_studio.gui.features.export.render_command import SUFFIXES
from dungeon_studio.gui.views.dialogs.manual import PAGES

WINDOWS = sys.platform == "win32"
INSTALLED = Path(sysconfig.get_path("scripts"))
RIGHT_SOLUTION = Path(__file__).resolve().parents[2] / "tests" / "solutions" / "right.py"
PATIENCE_SECONDS = 300
MAZE = "迷宫 1.in"


def try_bundle(bundle: Path) -> None:
    """Exit with the cause unless all works. The files that this makes go beside the bundle."""
    (bundle.parent / MAZE).write_text("1 2 3\nS#E\n...\n\n0 0 0\n")
    steps = solve, compile_with_numba, render, open_the_window, speak_chinese, carry_the_manual
    for step in (*steps, judge_a_solution, *([] if WINDOWS else [open_from_the_desktop])):
        step(bundle)
        print(f"  works: {step.__name__.replace('_', ' ')}")


def solve(bundle: Path) -> None:
    answer = run(bundle, "solve", MAZE)
    require(answer == "Escaped in 4 minute(s).\n", f"solve printed {answer!r}")


def compile_with_numba(bundle: Path) -> None:
    """The solver hides a broken numba by interpreting, so look at what numba puts in its cache."""
    large = bundle.parent / "large.in"
    run(bundle, "generate", "maze", "--size", "1", "2001", "2001", "-o", str(large))

    def answer_and_kernels(folder: Path, environment: Mapping[str, str]) -> tuple[str, set[str]]:
        cache = bundle.parent / f"cache of {folder.name}"
        answer = run(folder, "solve", str(large), environment={**environment, "NUMBA_CACHE_DIR": str(cache)})
        return answer, {file.name for file in cache.rglob("*.nbc")}

    found = answer_and_kernels(bundle, user_environment(bundle))
    expected = answer_and_kernels(INSTALLED, os.environ)
    require(bool(expected[1]), "the installed program compiled nothing")
    require(found == expected, f"the bundle gave {found}, and the installed program {expected}")


def render(bundle: Path) -> None:
    for suffix in SUFFIXES:
        picture = bundle.parent / f"图 1{suffix}"
        run(bundle, "render", MAZE, "-o", picture.name, *["--steps"] * (suffix == ".html"))
        require(picture.stat().st_size > 1000, f"the {suffix} picture is empty")


def open_the_window(bundle: Path) -> None:
    show_window(bundle, [bundle.parent / MAZE], user_environment(bundle), MAZE)


def speak_chinese(bundle: Path) -> None:
    """This needs a Chinese font, or the window is English."""
    for language in LANGUAGES[1:]:
        for name in f"{language.code}.mo", f"qtbase_{language.code}.qm":
            require(any(bundle.rglob(name)), f"it lacks {name}")
    chinese = {"LANGUAGE": "zh_CN", "DUNGEON_STUDIO_HOME": str(bundle.parent / "Chinese home")}
    show_window(bundle, [], user_environment(bundle) | chinese, "未命名")  # Untitled


def carry_the_manual(bundle: Path) -> None:
    pages = [f"_internal/dungeon_studio/docs/{name}.md" for name in PAGES]
    for name in "README.txt", *pages:
        require((bundle / name).is_file(), f"it lacks {name}")


def show_window(bundle: Path, files: list[Path], environment: Mapping[str, str], title: str) -> None:
    command = [bundle / "dungeon-studio-gui", *files]
    with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE) as program:
        try:
            deadline = time.monotonic() + PATIENCE_SECONDS
            while not (window := find_window(f"{title} – Dungeon Studio")):
                if program.poll() is not None or time.monotonic() > deadline:
                    break
                time.sleep(0.5)
            if window and WINDOWS:
                ctypes.windll.user32.PostMessageW(window, 0x10, 0, 0)  # WM_CLOSE
            else:
                program.terminate()
            errors = program.communicate(timeout=PATIENCE_SECONDS)[1].decode(errors="replace")
        finally:
            program.kill()
    require(bool(window), f"no window named {title} appeared\n{errors}")
    is_clean = program.returncode == (0 if WINDOWS else 128 + signal.SIGTERM) and not errors
    require(is_clean, f"the window ended with status {program.returncode}\n{errors}")


def open_from_the_desktop(bundle: Path) -> None:
    """`gio open` tells the program where its .desktop file is, and `gio launch` does not."""
    data = bundle.parent / "desktop data"
    environment = user_environment(bundle) | {"PATH": os.environ["PATH"]}
    environment |= {"XDG_DATA_HOME": str(data), "XDG_CONFIG_HOME": str(data)}
    subprocess.run([bundle / "add-to-desktop.sh"], env=environment, check=True)
    for launcher in ["open"], ["launch", data / "applications" / "dungeon-studio.desktop"]:
        subprocess.run(["gio", *launcher, bundle.parent / MAZE], env=environment, check=True)
        search = ["xdotool", "search", "--sync", "--onlyvisible", "--name", f"{MAZE} – ", "getwindowpid"]
        found = subprocess.check_output(
            search, env={**os.environ, "LC_ALL": "C.UTF-8"}, timeout=PATIENCE_SECONDS
        )
        os.kill(int(found), signal.SIGTERM)
        while find_window(f"{MAZE} – "):
            time.sleep(0.5)


def judge_a_solution(bundle: Path) -> None:
    """The bundle must find the user's Python, and keep its own libraries from it."""
    solution = bundle.parent / "解 1.py"
    guard = "import os\nassert '_internal' not in os.environ.get('LD_LIBRARY_PATH', '')\n"
    solution.write_text(guard + RIGHT_SOLUTION.read_text(encoding="utf-8"), encoding="utf-8")
    environment = user_environment(bundle)
    environment["PATH"] = str(Path(sys.executable).parent)
    report = run(bundle, "judge", "--source", solution.name, "--time-limit", "120", environment=environment)
    require(report.startswith("Accepted"), f"judge printed {report!r}")


def user_environment(bundle: Path) -> dict[str, str]:
    """An environment in which the bundle can borrow nothing from the Python that built it."""
    ours = ("PYTHON", "QT_", "WAYLAND_", "LD_LIBRARY_PATH")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return {**kept, "PATH": "", "LANGUAGE": "en", "DUNGEON_STUDIO_HOME": str(bundle.parent / "home")}


def run(folder: Path, *arguments: str, environment: dict[str, str] | None = None) -> str:
    """The output of the console program in `folder`, which must succeed."""
    done = subprocess.run(
        [folder / "dungeon-studio", *arguments],
        cwd=folder.parent,
        env=environment or user_environment(folder),
        input="",
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=PATIENCE_SECONDS,
    )
    require(done.returncode == 0, f"{arguments} ended with {done.returncode}\n{done.stdout}{done.stderr}")
    return done.stdout


def find_window(title: str) -> int:
    """The system's number for the window with this title, or 0."""
    if WINDOWS:
        return ctypes.windll.user32.FindWindowW(None, title)
    command = ["xdotool", "search", "--onlyvisible", "--limit", "1", "--name", title]
    return int(
        subprocess.run(command, env={**os.environ, "LC_ALL": "C.UTF-8"}, capture_output=True).stdout or 0
    )


def require(condition: bool, fault: str) -> None:
    if not condition:
        sys.exit(f"The bundle does not work: {fault}")
