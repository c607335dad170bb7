"""The languages whose source files can be tested, and the commands that build and run them."""

import re
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from dungeon_studio.core.tester.copies import SourceCopy, java_copy, plain_copy, python_copy
from dungeon_studio.core.tester.environment import STACK_BYTES, find_program, find_python
from dungeon_studio.core.translation import tr_later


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
    copy: Callable[[Path, str], SourceCopy] = plain_copy
    older_standards: Mapping[str, str] = field(default_factory=dict)
    """The options to try in turn when the build fails, each with the name of its standard."""
    hints: Mapping[str, str] = field(default_factory=dict)
    """Regular expressions for compiler or runtime errors, each with the hint to show if it matches."""
    can_sanitize: bool = False


# On Linux the stack is a limit of the process, and elsewhere a property of the executable.
_STACK = {"win32": f"-Wl,--stack,{STACK_BYTES}", "darwin": f"-Wl,-stack_size,{STACK_BYTES:#x}"}
_BUILD_NATIVE = "{tool} -O2 -DONLINE_JUDGE -w -idirafter {home} -o {program} {copy} -lm " + _STACK.get(
    sys.platform, ""
)
_VISUAL_CPP = tr_later("{found} is for Visual C++ only. Other compilers refuse it.")
_VISUAL_NAMES = {r"stdafx\.h|(?<=[‘'`])(?:scanf_s|printf_s|gets_s)\b": _VISUAL_CPP}

C = SourceLanguage(
    (".c",),
    partial(find_program, "gcc", "clang", "cc"),
    tr_later("there is no C compiler on the PATH: install gcc or clang"),
    _BUILD_NATIVE,
    "{program}",
    older_standards={"-std=c99": "C99", "-std=gnu89": "C89", "-std=c89": "C89"},
    hints=_VISUAL_NAMES,
    can_sanitize=True,
)
CPP = SourceLanguage(
    (".cpp", ".cc", ".cxx", ".c++"),
    partial(find_program, "g++", "clang++", "c++"),
    tr_later("there is no C++ compiler on the PATH: install g++ or clang++"),
    _BUILD_NATIVE,
    "{program}",
    older_standards={"-std=gnu++14": "C++14", "-std=gnu++11": "C++11", "-std=gnu++98": "C++98"},
    hints=_VISUAL_NAMES | {r"\bvoid +main\b": _VISUAL_CPP},
    can_sanitize=True,
)
JAVA = SourceLanguage(  # without -UsePerfData, a JVM that is killed leaves a file behind
    (".java",),
    partial(find_program, "javac"),
    tr_later("there is no javac on the PATH: install a Java Development Kit"),
    "{tool} -J-XX:-UsePerfData -encoding UTF-8 -nowarn -d . {copy}",
    "{java} -XX:-UsePerfData -Xss64m -DONLINE_JUDGE=true -cp . {main_class}",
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


def is_source(path: Path) -> bool:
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
