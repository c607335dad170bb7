"""Prepares the copy of a source file that is compiled, so that its name and encoding do not matter."""

import re
from typing import NamedTuple

from dungeon_studio.core.translation import tr


class SourceCopy(NamedTuple):
    name: str
    text: str
    main_class: str = ""
    warnings: tuple[str, ...] = ()


def plain_copy(suffix: str, text: str) -> SourceCopy:
    """A copy with a name in ASCII, since MinGW fails on any other."""
    return SourceCopy(f"submitted{suffix}", text)


def python_copy(suffix: str, text: str) -> SourceCopy:
    """A copy of a Python source, named so that it cannot shadow a module that it imports."""
    undeclared = re.sub(r"(?m)^([ \t]*#.*coding)(?=[:=])", r"\1 ", text)  # the copy is UTF-8
    return SourceCopy("submitted.copy.py", undeclared)


def java_copy(suffix: str, text: str) -> SourceCopy:
    """A copy that is named after its public class, as javac demands."""
    stem, main_class = java_class(text)
    package, _, name = main_class.rpartition(".")
    warnings = []
    if package:
        warnings.append(tr("The source is in a package, which judges refuse. Remove that line."))
    if other := next((each for each in (name, stem) if each != "Main"), None):
        warnings.append(tr("The class is named {name}, but most judges want Main.", name=other))
    return SourceCopy(f"{stem}.java", text, main_class, tuple(warnings))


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
