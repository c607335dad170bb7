"""The languages whose source files can be tested, and the commands that build and run them."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from dungeon_studio.core.judging.environment import find_program, find_python
from dungeon_studio.core.judging.runner import CannotStart
from dungeon_studio.core.translation import tr, tr_later


class Language(NamedTuple):
    """Commands are words with placeholders, which `build.py` fills in."""

    suffixes: tuple[str, ...]
    find_tool: Callable[[], str | None]
    missing: str
    """The message for when there is no tool."""
    build: str
    run: str
    can_sanitize: bool = False


_BUILD_NATIVE = "{tool} -O2 -DONLINE_JUDGE -w -I {home} -o {program} {copy} -lm"

C = Language(
    (".c",),
    partial(find_program, "gcc", "clang", "cc"),
    tr_later("there is no C compiler on the PATH: install gcc or clang"),
    _BUILD_NATIVE,
    "{program}",
    can_sanitize=True,
)
CPP = Language(
    (".cpp", ".cc", ".cxx", ".c++"),
    partial(find_program, "g++", "clang++", "c++"),
    tr_later("there is no C++ compiler on the PATH: install g++ or clang++"),
    _BUILD_NATIVE,
    "{program}",
    can_sanitize=True,
)
JAVA = Language(
    (".java",),
    partial(find_program, "javac"),
    tr_later("there is no javac on the PATH: install a Java Development Kit"),
    "{tool} -nowarn -d . {copy}",
    "{java} -DONLINE_JUDGE=true -cp . {main_class}",
)
PYTHON = Language(
    (".py",),
    find_python,
    tr_later("there is no Python on the PATH: install Python 3"),
    "{tool} -m py_compile {copy}",
    "{tool} -B {source}",
)
LANGUAGES = {suffix: language for language in (C, CPP, JAVA, PYTHON) for suffix in language.suffixes}


def is_source(path: Path) -> bool:
    return path.suffix.lower() in LANGUAGES


def tool_for(language: Language) -> str:
    """The path of the user's compiler or interpreter. Raises CannotStart if there is none."""
    if (tool := language.find_tool()) is None:
        raise CannotStart(tr(language.missing))
    return tool


def java_class(source: str) -> tuple[str, str]:
    """The name that a Java source's file must have, and the class to run: the one with `main`.

    >>> java_class("package poj; public class P2251 { static class Node {} static void main() {} }")
    ('P2251', 'poj.P2251')
    >>> java_class("class Solution { static void main() { char c = '}'; } } public class Node {}")
    ('Node', 'Solution')
    """
    code = re.sub(r"""//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'""", " ", source)
    depth, outer, public, runnable = 0, "Main", [], []
    for token in re.finditer(r"[{}]|\bvoid\s+main\b|\b(public\s+(?:\w+\s+)?)?class\s+(\w+)", code):
        depth += (token[0] == "{") - (token[0] == "}")
        if token[2] and depth == 0:
            outer = token[2]
            public += [outer] if token[1] else []
        elif token[0].startswith("void") and depth == 1:
            runnable.append(outer)
    name = next((each for each in [*public, "Main"] if each in runnable), runnable[0] if runnable else outer)
    package = re.search(r"\bpackage\s+([\w.]+)\s*;", code)
    return public[0] if public else name, f"{package[1]}.{name}" if package else name
