"""The languages whose source files can be tested, and the commands that build and run them."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import PurePath
from typing import NamedTuple

from dungeon_studio.core.tester.copies import SourceCopy, java_copy, plain_copy, python_copy
from dungeon_studio.core.tester.environment import find_compiler, find_program, find_python
from dungeon_studio.core.translation import tr_later


class Attempt(NamedTuple):
    """Options with which to try a build, and what to warn of if it succeeds only with them."""

    options: str = ""
    warning: str = ""
    standard: str = ""
    """The name of the language standard, for the report."""


@dataclass(frozen=True)
class SourceLanguage:
    """A programming language. Its commands are words with placeholders, which `Build` fills in."""

    suffixes: tuple[str, ...]
    find_tool: Callable[[], str | None]
    """Gives the path of the user's compiler or interpreter."""
    missing: str
    """The error message for when the compiler or interpreter is not installed."""
    build: str
    run: str
    copy: Callable[[str, str], SourceCopy] = plain_copy
    attempts: Sequence[Attempt] = (Attempt(),)
    """The ways to build, which are tried in turn."""
    hints: Mapping[str, str] = field(default_factory=dict)
    """Regular expressions for compiler or runtime errors, each with the hint to show if it matches."""
    is_native: bool = False
    """Whether it is C or C++, which is linked for the platform and can be built with sanitizers."""


_BUILD_NATIVE = "{tool} -O2 -DONLINE_JUDGE -w -idirafter {home} -idirafter {headers} -o {output} {copy}"
_VISUAL_CPP = tr_later("{found} is for Visual C++ only. Other compilers refuse it.")
_VISUAL_NAMES = {r"stdafx\.h|(?<=[‘'`])(?:scanf_s|printf_s|gets_s)\b": _VISUAL_CPP}
_OLDER = tr_later("The source had to be built as {standard}. A newer judge may refuse it.")
_NEWER = tr_later("The source had to be built as {standard}. An older judge may refuse it.")
_LACKS_HEADER = tr_later("The source uses a header that it does not include. A judge may refuse it.")
_SLOPPY = tr_later("The source lacks a header or a declaration, which newer compilers refuse.")

C = SourceLanguage(
    (".c",),
    partial(find_compiler, "gcc", "clang", "cc"),
    tr_later("there is no C compiler on the PATH: install gcc or clang"),
    _BUILD_NATIVE,
    "{program}",
    attempts=[
        Attempt("-std=gnu11", "", "C11"),
        Attempt("-std=gnu11 -fpermissive", _SLOPPY, "C11"),
        Attempt("-std=gnu2x", _NEWER, "C23"),
        Attempt("-std=c99", _OLDER, "C99"),
        Attempt("-std=gnu89", _OLDER, "C89"),
        Attempt("-std=c89", _OLDER, "C89"),
    ],
    hints=_VISUAL_NAMES,
    is_native=True,
)
CPP = SourceLanguage(
    (".cpp", ".cc", ".cxx", ".c++"),
    partial(find_compiler, "g++", "clang++", "c++"),
    tr_later("there is no C++ compiler on the PATH: install g++ or clang++"),
    _BUILD_NATIVE,
    "{program}",
    attempts=[
        Attempt("-std=gnu++17", "", "C++17"),
        Attempt("-std=gnu++2a", _NEWER, "C++20"),
        Attempt("-std=gnu++14", _OLDER, "C++14"),
        Attempt("-std=gnu++11", _OLDER, "C++11"),
        Attempt("-std=gnu++98", _OLDER, "C++98"),
        Attempt("-std=gnu++17 -include implied.h", _LACKS_HEADER, "C++17"),
        Attempt("-std=gnu++11 -include implied.h", _LACKS_HEADER, "C++11"),
    ],
    hints=_VISUAL_NAMES | {r"\bvoid +main\b": _VISUAL_CPP},
    is_native=True,
)
_JAVA_OPTIONS = ["-XX:-UsePerfData", "-Duser.language=en"]  # or a JVM that is killed leaves a file behind
JAVA = SourceLanguage(
    (".java",),
    partial(find_program, "javac"),
    tr_later("there is no javac on the PATH: install a Java Development Kit"),
    f"{{tool}} -J{' -J'.join(_JAVA_OPTIONS)} -J-Dfile.encoding=UTF-8 -J-Dstderr.encoding=UTF-8"
    " -encoding UTF-8 -nowarn -d . {copy}",
    f"{{java}} {' '.join(_JAVA_OPTIONS)} -Xss64m -DONLINE_JUDGE=true -cp . {{main_class}}",
    java_copy,
)
PYTHON = SourceLanguage(
    (".py",),
    find_python,
    tr_later("there is no Python on the PATH: install Python 3"),
    "{tool} -m py_compile {copy}",
    "{tool} -B {copy}",
    python_copy,
    hints={
        r"Missing parentheses in call to 'print'|name '(?:raw_input|xrange)' is not defined": tr_later(
            "The source is written for Python 2, but it is run by Python 3."
        )
    },
)
SOURCE_LANGUAGES = {suffix: language for language in (C, CPP, JAVA, PYTHON) for suffix in language.suffixes}


def is_source(path: PurePath) -> bool:
    return path.suffix.lower() in SOURCE_LANGUAGES


def guess_suffix(text: str) -> str | None:
    """Guess the file suffix of pasted source code; None if it is no program. C is treated as C++.

    >>> guess_suffix("#include <stdio.h>\\nmain() {}"), guess_suffix("print(input())"), guess_suffix("S.#E")
    ('.cpp', '.py', None)
    """
    signs = {
        ".java": [r"\bstatic\s+void\s+main\b"],
        ".cpp": [r"(?m)^[ \t]*#[ \t]*include\b", r"\bmain\s*\("],
        ".py": [r"\bprint\b|\bstdout\b", r"input\(|\bstdin\b|\bopen\(0\)"],
    }
    return next(
        (suffix for suffix, each in signs.items() if all(re.search(sign, text) for sign in each)), None
    )
