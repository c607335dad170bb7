"""Prepares the copy of a source file that is compiled, so that its name and encoding do not matter."""

import re
from pathlib import Path
from typing import NamedTuple

from dungeon_studio.core.text.decoding import raw_text
from dungeon_studio.core.translation import tr


class SourceCopy(NamedTuple):
    name: str
    files: dict[str, str]
    """The text of the copy, and of any file that must lie beside it, by name."""
    main_class: str = ""
    warnings: tuple[str, ...] = ()


def source_text(data: bytes) -> str:
    r"""Decode a source file. Comments in a legacy encoding come out garbled, but remain comments.

    >>> source_text("// 表\nint a;".encode("shift_jis"))
    '// �\nint a;'
    """
    # In Shift JIS, GBK and Big5, a letter can end in the byte of a backslash, which would join two lines.
    return re.sub(r"(?<=[^\x00-\x7f])\\(?=[ \t]*[\r\n])", "", raw_text(data))


def plain_copy(source: Path, text: str) -> SourceCopy:
    name = source.stem + source.suffix.lower()
    return SourceCopy(name, {name: text})


def python_copy(source: Path, text: str) -> SourceCopy:
    """A copy of a Python source, named so that it cannot shadow a module that it imports.

    Modules beside the original can still be imported, but the standard library comes first.
    """
    name = f"{source.stem}.copy.py"
    undeclared = re.sub(r"(?m)^([ \t]*#.*coding)(?=[:=])", r"\1 ", text)  # the copy is UTF-8
    add_neighbours = f"import sys; sys.path.append({str(source.absolute().parent)!a})"
    return SourceCopy(name, {name: undeclared, "sitecustomize.py": add_neighbours})


def java_copy(source: Path, text: str) -> SourceCopy:
    """A copy that is named after its public class, as javac demands."""
    stem, main_class = java_class(text)
    package, _, name = main_class.rpartition(".")
    warnings = []
    if package:
        warnings.append(tr("The source is in a package, which judges refuse. Remove that line."))
    if other := next((each for each in (name, stem) if each != "Main"), None):
        warnings.append(tr("The class is named {name}, but most judges want Main.", name=other))
    return SourceCopy(f"{stem}.java", {f"{stem}.java": text}, main_class, tuple(warnings))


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
