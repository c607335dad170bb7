"""Brings the catalogues in resources/languages up to date with the source, and lists what they lack."""

import argparse
import io
import re
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from dungeon_studio.core.translation import CATALOGUES, ENGLISH, LANGUAGES

ROOT = Path(__file__).resolve().parents[1]
KEYWORDS = {"tr": None, "tr_later": None, "tr_count": (1, 2), "tr_as": ((1, "c"), 2)}
DATE = datetime(2026, 1, 1, tzinfo=UTC)  # fixed, so that a catalogue changes only with its messages
HEADER = "# Dungeon Studio's messages. The translations are model-made. To mend one, see docs/languages.md."


def extract(root: Path, sources: list[Path]) -> Catalog:
    """The marked messages, each with the names of its files."""
    template = Catalog(creation_date=DATE)
    for path in sources:
        for _, text, comments, context in extract_from_file("python", path, KEYWORDS, ["Translators:"]):
            place = path.relative_to(root).as_posix()
            template.add(text, locations=[(place, None)], auto_comments=comments, context=context)
    return template


def merged(template: Catalog, path: Path) -> Catalog:
    """The catalogue at `path` with the template's messages. A reworded one keeps its old text, as fuzzy."""
    catalogue = Catalog(path.stem, None, HEADER, "Dungeon Studio", "", fuzzy=False)
    if path.exists():
        for message in read_po(io.BytesIO(path.read_bytes()), abort_invalid=True):
            if message.id:
                catalogue[message.id] = message
    catalogue.update(template)
    catalogue.revision_date = DATE
    catalogue.last_translator = catalogue.language_team = catalogue.msgid_bugs_address = "none"
    return catalogue


def files(catalogue: Catalog) -> dict[str, bytes]:
    """The contents of its source and of its compiled form, by suffix."""
    source, compiled = io.BytesIO(), io.BytesIO()
    write_po(source, catalogue, width=110, ignore_obsolete=True, include_lineno=False)
    write_mo(compiled, catalogue)
    return {".po": source.getvalue().rstrip() + b"\n", ".mo": compiled.getvalue()}


def faults(message: Message) -> Iterator[str]:
    english = message.id[-1] if message.pluralizable else message.id
    for text in message.string if message.pluralizable else [message.string]:
        if not text or message.fuzzy:
            yield f"{english!r} is {'marked fuzzy' if text else 'not translated'}"
        elif placeholders(text) != placeholders(english):
            yield f"{english!r} has other placeholders in {text!r}"
        elif text.count("&") != english.count("&"):
            yield f"{english!r} has another number of mnemonics in {text!r}"
        elif file_patterns(text) != file_patterns(english):
            yield f"{english!r} has other file patterns in {text!r}"


def placeholders(text: str) -> set[tuple[str | None, ...]] | None:
    """Each one's name and format, or None if the braces do not match."""
    try:
        return {part[1:] for part in Formatter().parse(text) if part[1] is not None}
    except ValueError:
        return None


def file_patterns(text: str) -> list[str]:
    return re.findall(r"\(\*[^)]*\)|;;", text)


def update(template: Catalog, path: Path, write: bool) -> Iterator[str]:
    """Bring one language's two files up to date, or else say that they are not. Gives all that is wrong."""
    catalogue = merged(template, path)
    for suffix, contents in files(catalogue).items():
        file = path.with_suffix(suffix)
        if write:
            file.write_bytes(contents)
        elif not file.exists() or file.read_bytes() != contents:
            yield f"{file.name} is stale: run `uv run .ci/catalogues.py`"
    for message in catalogue:
        if message.id:
            yield from (f"{path.name}: {fault}" for fault in faults(message))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a file is stale")
    write = not parser.parse_args().check
    sources = [path for folder in ("core", "gui") for path in (ROOT / folder).rglob("*.py")]
    template = extract(ROOT, sorted(sources, key=Path.as_posix))
    paths = [CATALOGUES / f"{language.code}.po" for language in LANGUAGES if language != ENGLISH]
    problems = [problem for path in paths for problem in update(template, path, write)]
    print("\n".join(problems) or f"All {len(template)} messages are in {len(paths)} catalogues.")
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
