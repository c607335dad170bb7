"""PyInstaller's recipe for a bundle. Its arguments are the folder to make and the icon for Windows."""

import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

sys.path.append(SPECPATH)
from contents import UNUSED_MODULES, needed_files
from licences import write_licences

folder, icon = map(Path, sys.argv[1:])
PROGRAMS = {"console": "dungeon-studio", "windowed": "dungeon-studio-gui"}

analysis = Analysis(
    [f"{script}.py" for script in PROGRAMS],
    # Commands are imported by name, and so are pyqtgraph's two modules of Qt.
    hiddenimports=[*collect_submodules("dungeon_studio"), "PySide6.QtOpenGL", "PySide6.QtOpenGLWidgets"],
    excludes=UNUSED_MODULES,
    datas=[
        *collect_data_files("dungeon_studio.resources"),
        *collect_data_files("dungeon_studio.docs"),
        *copy_metadata("dungeon-studio"),
    ],
    # Without their source file, numba would compile the kernels anew in each working folder.
    module_collection_mode={"dungeon_studio.core.search.kernels": "py"},
)
modules = PYZ(analysis.pure)
programs = [
    EXE(
        modules,
        [each for each in analysis.scripts if each[0] == script or each[0] not in PROGRAMS],
        name=name,
        console=script == "console",
        icon=str(icon) if sys.platform == "win32" else None,
        exclude_binaries=True,
    )
    for script, name in PROGRAMS.items()
]
files = needed_files([*analysis.binaries, *analysis.datas])
COLLECT(*programs, files, name=folder.name)

sources = [source for _, source, kind in [*analysis.scripts, *analysis.pure, *files] if kind != "SYMLINK"]
write_licences(folder / "licences", map(Path, sources), ours=[Path(SPECPATH), Path(workpath)])
