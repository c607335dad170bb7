"""Builds this system's bundle from the installed package, and puts it in dist/ if it works."""

import io
import platform
import shutil
import subprocess
import sys
import tempfile
from importlib import metadata
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QBuffer, QSize
from PySide6.QtGui import QImageReader
from smoke_test import try_bundle

from dungeon_studio.resources import FOLDER as RESOURCES

HERE = Path(__file__).resolve().parent
DIST = HERE.parents[1] / "dist"
ICON = RESOURCES / "icons" / "app.svg"
WINDOWS = sys.platform == "win32"
ARCHIVE_FORMAT, MAX_MEGABYTES = ("zip", 110) if WINDOWS else ("gztar", 150)


def main() -> None:
    machine = platform.machine().lower().replace("amd64", "x86_64")
    name = f"dungeon-studio-{metadata.version('dungeon-studio')}-{platform.system().lower()}-{machine}"
    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        print(f"Building {name}")
        freeze(scratch, name)
        archive = Path(shutil.make_archive(str(scratch / name), ARCHIVE_FORMAT, scratch, name))
        megabytes = archive.stat().st_size / 1e6
        if megabytes > MAX_MEGABYTES:
            sys.exit(f"{archive.name} has {megabytes:.1f} MB, and may have at most {MAX_MEGABYTES}")
        shutil.rmtree(scratch / name)
        unpacked = scratch / "my 地下城 folder"
        shutil.unpack_archive(archive, unpacked)
        try_bundle(unpacked / name)
        DIST.mkdir(exist_ok=True)
        shutil.copy(archive, DIST)
    print(f"Made dist/{archive.name}, {megabytes:.1f} MB")


def freeze(scratch: Path, name: str) -> None:
    """Make the bundle's folder, `scratch / name`."""
    folder, icon = scratch / name, scratch / "icon.ico"
    write_windows_icon(icon)
    options = ["--log-level=WARN", f"--distpath={scratch}", f"--workpath={scratch / 'work'}"]
    command = [sys.executable, "-m", "PyInstaller", *options, HERE / "bundle.spec", "--", folder, icon]
    subprocess.run(command, check=True, cwd=scratch)
    shutil.copy(HERE / "README.txt", folder)
    if not WINDOWS:
        python = [*folder.glob("_internal/libpython*"), *folder.rglob("lib-dynload/*.so")]
        subprocess.run(["strip", *python], check=True)  # a Python built from source has large debug tables
        for file in "dungeon-studio.desktop", "dungeon-studio.xml", "add-to-desktop.sh":
            shutil.copy(HERE / file, folder)
        shutil.copy(ICON, folder / "dungeon-studio.svg")


def write_windows_icon(path: Path) -> None:
    reader, png = QImageReader(str(ICON)), QBuffer()
    reader.setScaledSize(QSize(256, 256))
    reader.read().save(png, "PNG")
    Image.open(io.BytesIO(png.data().data())).save(path)


if __name__ == "__main__":
    main()
