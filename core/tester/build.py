"""Compiles a user's source file into a program that can be run, with or without sanitizers."""

import re
from dataclasses import replace
from pathlib import Path

from dungeon_studio.core import storage
from dungeon_studio.core.progress import Progress
from dungeon_studio.core.system_errors import cause_of
from dungeon_studio.core.tester.compare import printable
from dungeon_studio.core.tester.copies import source_text
from dungeon_studio.core.tester.languages import SOURCE_LANGUAGES, SourceLanguage
from dungeon_studio.core.tester.runner import CannotStart, Limit, Program, Run, run
from dungeon_studio.core.translation import tr

BUILD_SECONDS = 120.0
SANITIZER_OPTIONS = ["-O0", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
SANITIZER_VARIABLES = {  # No judge minds a leak. The exit status tells a finding from other failures.
    "ASAN_OPTIONS": "detect_leaks=0:exitcode=86",
    "UBSAN_OPTIONS": "print_stacktrace=1:exitcode=86",
}

# A stack overflow proves nothing, since a sanitizer's stack frames are far larger.
_FINDING = re.compile(r"(?m)^.*(?:: runtime error: (.*)|ERROR: AddressSanitizer: (?!stack-overflow)([\w-]+))")


class NoCompiler(CannotStart):
    """The compiler or interpreter for the source's language is not installed."""


class CompileError(Exception):
    """The source compiled under no language standard. `compiler` is the run of the first attempt."""

    def __init__(self, compiler: Run) -> None:
        self.compiler = compiler


class Build:
    """A copy of a source file in an empty folder, where it is compiled and run.

    Raises CannotStart if the file or its compiler cannot be had.
    """

    def __init__(self, source: Path, folder: Path) -> None:
        self._language, self._folder = _language_of(source), folder
        if (tool := self._language.find_tool()) is None:
            raise NoCompiler(tr(self._language.missing))
        try:
            self._copy = self._language.copy(source, source_text(storage.read_bytes(source)))
            for name, text in self._copy.files.items():
                (folder / name).write_bytes(text.encode(errors="replace"))
        except OSError as error:
            message = tr("cannot build {file}: {cause}", file=source, cause=cause_of(error))
            raise CannotStart(message) from error
        self._source_name = printable(source.name)
        self.warnings = list(self._copy.warnings)
        self._standard: list[str] = []
        self._fields = {
            "tool": tool,
            "home": source.absolute().parent,
            "copy": f"./{self._copy.name}",  # or a name such as -a.c would be an option
            "java": Path(tool).resolve().with_stem("java"),
            "main_class": self._copy.main_class,
        }

    def compile(self, time_limit: float, progress: Progress) -> Program:
        """Compile under the default language standard or, failing that, older ones. Raises CompileError."""
        program = self._program("solution.exe", time_limit)
        first = self._run_compiler("solution.exe", [], progress)
        if first.ending == 0:
            return program
        for option, name in {} if isinstance(first.ending, Limit) else self._language.older_standards.items():
            if self._run_compiler("solution.exe", [option], progress).ending == 0:
                self._standard = [option]
                self.warnings.append(
                    tr(
                        "The source had to be built as {standard}. A newer judge may refuse it.",
                        standard=name,
                    )
                )
                return program
        raise CompileError(first)

    def compile_sanitized(self, time_limit: float, progress: Progress) -> Program | None:
        """Build a program that checks its use of memory and its arithmetic; None if the compiler cannot."""
        if not self._language.can_sanitize:
            return None
        if self._run_compiler("sanitized.exe", self._standard + SANITIZER_OPTIONS, progress).ending != 0:
            return None
        return replace(self._program("sanitized.exe", time_limit), variables=SANITIZER_VARIABLES)

    def with_source_name(self, message: str) -> str:
        """The message with the name of the user's file in place of the copy's path."""
        path = rf"(?:{re.escape(str(self._folder.resolve()))}[/\\])?(?:\.[/\\])?{re.escape(self._copy.name)}"
        return re.sub(path, lambda _: self._source_name, message)

    def hints(self, errors: str) -> list[str]:
        """The hints whose patterns match these error messages, such as that the source is Python 2."""
        matches = ((re.search(pattern, errors), hint) for pattern, hint in self._language.hints.items())
        return [tr(hint, found=found[0]) for found, hint in matches if found]

    def finding(self, sanitized: Run) -> str | None:
        """A sentence on the error that a sanitizer reported in this run, if it names a source line."""
        name, found = self._copy.name, _FINDING.search(sanitized.errors)
        line = found and re.compile(rf"{re.escape(name)}:(\d+)").search(sanitized.errors, found.start())
        if not found or not line:
            return None
        fault = (found[1] or found[2]).strip()
        return tr("A sanitizer stopped it at {file}:{line}: {fault}", file=name, line=line[1], fault=fault)

    def _run_compiler(self, output: str, options: list[str], progress: Progress) -> Run:
        # A compiler that is killed leaves its temporary files, so they go into the folder that we remove.
        variables = dict.fromkeys(["TMPDIR", "TMP", "TEMP"], str(self._folder))
        command = self._command(self._language.build, output) + options
        return run(Program(command, BUILD_SECONDS, self._folder, variables), [], progress)

    def _program(self, name: str, time_limit: float) -> Program:
        variables = {"PYTHONPATH": str(self._folder)}  # for the sitecustomize.py of `python_copy`
        return Program(self._command(self._language.run, name), time_limit, self._folder, variables)

    def _command(self, template: str, program: str) -> list[str]:
        return [word.format(program=self._folder / program, **self._fields) for word in template.split()]


def _language_of(source: Path) -> SourceLanguage:
    if language := SOURCE_LANGUAGES.get(source.suffix.lower()):
        return language
    raise CannotStart(
        tr("the name of {file} must end in one of {list}", file=source, list=" ".join(SOURCE_LANGUAGES))
    )
