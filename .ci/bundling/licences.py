"""Gathers the licences of a bundle's files, by finding the package that each file came from."""

import json
import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

# The wheels of Qt hold no text of the licences under which we take them.
QT_PACKAGES = ("pyside6_essentials", "shiboken6")
QT_LICENCES = ("LGPL-3.0", "GPL-3.0", "ICU")

NOTICE = """\
Dungeon Studio comes with the software below. Each has a folder here with its licences.

{packages}

Qt, PySide6 and Shiboken6 are copyright The Qt Company Ltd. and others, and are used unchanged under the
GNU LGPL, version 3. They are separate files in _internal, which you may replace with your own builds.
Their source code: https://download.qt.io/official_releases/
The notices of the code that Qt itself includes: https://doc.qt.io/qt-6/licenses-used-in-qt.html
"""


class Package(NamedTuple):
    name: str
    version: str
    licences: tuple[Path, ...]


def write_licences(folder: Path, sources: Iterable[Path], ours: list[Path]) -> None:
    """Fill `folder`, or exit if a source that is not in one of `ours` has no known licence."""
    owners = {file: package for package, files in (*_conda_packages(), *_wheels()) for file in files}
    packages = {
        owners.get(source) or _other_owner(source)
        for source in sources
        if source.is_file() and not any(source.is_relative_to(each) for each in ours)
    }
    packages = {package for package in packages if package.name != "dungeon-studio"}
    for package in packages:
        if not package.licences:
            sys.exit(f"No licence was found for {package.name}")
        root = Path(os.path.commonpath([licence.parent for licence in package.licences]))
        for licence in package.licences:
            copy = folder / package.name / licence.relative_to(root)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(licence, copy)
    listing = "\n".join(sorted(f"  {package.name} {package.version}" for package in packages))
    (folder / "README.txt").write_text(NOTICE.format(packages=listing), encoding="utf-8")


def _wheels() -> Iterator[tuple[Package, list[Path]]]:
    for wheel in metadata.distributions():
        name, files = wheel.name.lower(), [Path(file.locate()) for file in wheel.files or []]
        if name in QT_PACKAGES:
            texts = Path(metadata.distribution("spdx").locate_file("spdx/data"))
            licences = [texts / f"{each}.txt" for each in QT_LICENCES]
        else:
            pattern = re.compile(r"\.dist-info/(licenses/|LICEN|COPYING)")
            licences = [file for file in files if pattern.search(file.as_posix())]
        yield Package(name, wheel.version, tuple(licences)), files


def _conda_packages() -> Iterator[tuple[Package, list[Path]]]:
    prefix = Path(sys.base_prefix)
    for path in prefix.glob("conda-meta/*.json"):
        record = json.loads(path.read_bytes())
        # Under Wine the record names the folder without a drive, and `prefix` gives it one.
        texts = (prefix / record["extracted_package_dir"] / "info" / "licenses").rglob("*")
        package = Package(record["name"], record["version"], tuple(filter(Path.is_file, texts)))
        yield package, [prefix / file for file in record["files"]]


def _other_owner(source: Path) -> Package:
    """Python itself, or the Debian package of a system library."""
    if sys.base_prefix != "/usr" and source.is_relative_to(sys.base_prefix):
        texts = [Path(folder, "LICENSE.txt") for folder in (sys.base_prefix, sysconfig.get_path("stdlib"))]
        return Package("python", platform.python_version(), tuple(filter(Path.is_file, texts)))
    if not shutil.which("dpkg-query"):
        sys.exit(f"No package is known to hold {source}")
    # dpkg knows some files of /usr/lib by their names in /lib.
    name = _ask_dpkg("--search", "*" + str(source.resolve()).removeprefix("/usr")).partition(":")[0]
    copyright = Path("/usr/share/doc", name, "copyright")
    return Package(name, _ask_dpkg("--show", name).split()[1], (copyright,))


def _ask_dpkg(*arguments: str) -> str:
    return subprocess.check_output(["dpkg-query", *arguments], text=True)
