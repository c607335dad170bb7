"""What the Test panel can run a program on: the built-in tests, the document, or the open set."""

from contextlib import suppress
from enum import Enum
from functools import partial

from dungeon_studio.core import storage
from dungeon_studio.core.progress import Progress, stages
from dungeon_studio.core.search.solution import unfinished_sentence
from dungeon_studio.core.system_errors import cause_of
from dungeon_studio.core.tester.inputs import Input, built_in_input
from dungeon_studio.core.testsets.reading import TestSet
from dungeon_studio.core.text.errors import FormatError
from dungeon_studio.core.text.reader import read
from dungeon_studio.core.translation import tr, tr_later
from dungeon_studio.gui.state.document import Document
from dungeon_studio.gui.state.jobs import Wait
from dungeon_studio.gui.state.open_set import OpenSet
from dungeon_studio.gui.state.source_file import SourceFile, stamp_of


class InputChoice(Enum):
    BUILT_IN = tr_later("Built-in tests")
    DOCUMENT = tr_later("This document")
    SET = tr_later("The open set")


class CannotTest(Exception):
    """Raised when a test cannot be started. The message tells the user why."""


def chosen_inputs(choice: InputChoice, document: Document, open_set: OpenSet, wait: Wait) -> list[Input]:
    """The inputs to run a program on, including any unsaved edits. Raises CannotTest."""
    label, source = tr("Making the tests…"), document.source
    if choice is InputChoice.BUILT_IN:
        return [built_in_input()]
    if choice is InputChoice.SET and open_set.tests:
        edited = {
            name: Input(document.dungeons, name)
            for name in [open_set.current]
            if name and document.is_modified
        }
        inputs = wait(label, partial(_read_set, open_set.tests, edited))
    else:
        data = b"" if document.is_modified else wait(label, lambda _: _bytes_of(source))
        inputs = [Input(document.dungeons, source.name, data)]
    if not any(each.dungeons for each in inputs):
        raise CannotTest(tr("There are no dungeons to test on."))
    for each in inputs:
        if problem := unfinished_sentence(each.dungeons):
            raise CannotTest(tr("{name} cannot be a test yet.", name=each.name) + " " + problem)
    return inputs


def inputs_version(choice: InputChoice, document: Document, open_set: OpenSet) -> object:
    """A value that changes whenever `chosen_inputs` would give other dungeons."""
    if choice is InputChoice.SET and (tests := open_set.tests):
        stamps = [stamp_of(tests.path / name) for name in tests.inputs]
        return tests.path, stamps, document.is_modified and document.dungeons
    return choice is InputChoice.BUILT_IN or document.dungeons


def _read_set(tests: TestSet, edited: dict[str, Input], progress: Progress) -> list[Input]:
    inputs = []
    for name, stage in stages(tests.inputs, progress):
        try:
            data = tests.read(name)
            dungeons = read(data, stage).dungeons
        except (OSError, FormatError) as error:
            cause = cause_of(error) if isinstance(error, OSError) else error
            raise CannotTest(tr("{name} cannot be read: {cause}.", name=name, cause=cause)) from error
        inputs.append(edited.get(name) or Input(dungeons, name, data))
    return inputs


def _bytes_of(source: SourceFile) -> bytes:
    """The bytes of the document's file; empty if there is none, or another program has changed it."""
    with suppress(OSError):
        if source.path and not source.is_outdated():
            return storage.read_bytes(source.path)
    return b""
