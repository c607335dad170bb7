"""Compiles a user's source file into a program that can be run, with or without sanitizers."""

import errno
import os
import posixpath
import re
import shutil
from dataclasses import replace
from pathlib import Path, PurePath

from dungeon_studio.core.progress import Progress
from dungeon_studio.core.system_errors import cause_of
from dungeon_studio.core.tester.compare import printable
from dungeon_studio.core.tester.environment import link_options
from dungeon_studio.core.tester.languages import SOURCE_LANGUAGES, Attempt, SourceLanguage
from dungeon_studio.core.tester.runner import CannotStart, Limit, Program, Run, run
from dungeon_studio.core.tester.source import Source
from dungeon_studio.core.translation import tr
from dungeon_studio.resources import FOLDER

BUILD_SECONDS = 120.0
SANITIZER_OPTIONS = ["-O0", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
SANITIZER_VARIABLES = {  # No judge minds a leak. The exit status tells a finding from other failures.
    "ASAN_OPTIONS": "detect_leaks=0:exitcode=86",
    "UBSAN_OPTIONS": "print_stacktrace=1:exitcode=86",
}

# A stack overflow proves nothing, since a sanitizer's stack frames are far larger.
_FINDING = re.compile(r"(?m)^.*(?:: runtime error: (.*)|ERROR: AddressSanitizer: (?!stack-overflow)([\w-]+))")


_UNKNOWN_OPTION = re.compile(r"unrecognized command.line option|invalid value .* in '-std")
_MIN_FREE_BYTES = 32 * 2**20
_OWN = "own"  # the folder for the copies of a student's other files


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

    def __init__(self, source: Source, folder: Path) -> None:
        suffix = PurePath(source.name).suffix.lower()
        self._language, self._folder = _language_of(source.name), folder
        if (tool := self._language.find_tool()) is None:
            raise NoCompiler(tr(self._language.missing))
        self._tool, self._source_name = tool, printable(PurePath(source.name).name)
        self._others: list[str] = []  # the copies of the sources that are built with it
        try:
            self._copy = self._language.copy(suffix, source.text(source.name))
            home = self._write_files(source)
        except OSError as error:
            message = tr("cannot build {file}: {cause}", file=source.name, cause=cause_of(error))
            raise CannotStart(message) from error
        self.warnings = list(self._copy.warnings)
        self.attempt = Attempt()
        """The attempt with which the source compiled."""
        self._fields = {
            "tool": tool,
            "home": home,
            "headers": "headers",
            "copy": self._copy.name,
            "java": Path(tool).resolve().with_stem("java"),
            "main_class": self._copy.main_class,
        }

    def compile(self, time_limit: float, progress: Progress) -> Program:
        """Make each of the language's attempts in turn, until one compiles. Raises CompileError."""
        first = None
        for attempt in self._language.attempts:
            compiler = self._run_compiler("solution.exe", attempt.options.split(), progress)
            if compiler.ending == 0:
                self.attempt = attempt
                if first and attempt.warning:
                    self.warnings.append(tr(attempt.warning, standard=attempt.standard))
                return self._program("solution.exe", time_limit)
            self._require_room(compiler)
            if not _UNKNOWN_OPTION.search(compiler.errors):  # which says nothing of the source
                first = first or compiler
            if isinstance(compiler.ending, Limit):
                break
        self._require_working_compiler(progress)
        raise CompileError(first or compiler)

    def compile_sanitized(self, time_limit: float, progress: Progress) -> Program | None:
        """Build a program that checks its use of memory and its arithmetic; None if the compiler cannot."""
        if not self._language.is_native:
            return None
        options = self.attempt.options.split() + SANITIZER_OPTIONS
        if self._run_compiler("sanitized.exe", options, progress).ending != 0:
            return None
        program = self._program("sanitized.exe", time_limit)
        return replace(program, variables=program.variables | SANITIZER_VARIABLES)

    def with_source_name(self, message: str) -> str:
        """The message with the names of the user's files in place of the copies' paths."""
        folder = rf"(?:{re.escape(str(self._folder.resolve()))}[/\\])?(?:\.[/\\])?"
        message = re.sub(rf"{folder}\b{_OWN}[/\\]", "", message)
        return re.sub(folder + re.escape(self._copy.name), lambda _: self._source_name, message)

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
        return tr(
            "A sanitizer stopped it at {file}:{line}: {fault}",
            file=self._source_name,
            line=line[1],
            fault=fault,
        )

    def _write_files(self, source: Source) -> str:
        """Write the copy and all that it needs. Return the folder of its headers and modules."""
        top = posixpath.commonpath([posixpath.dirname(each) for each in (source.name, *source.others)])
        places = {
            name: f"{_OWN}/{name.removeprefix(top).lstrip('/')}" for name in (source.name, *source.others)
        }
        home = str(source.home or posixpath.dirname(places[source.name]))
        others = {places[name]: source.text(name) for name in source.others}
        if any(".." in PurePath(name).parts or ":" in name for name in places.values()):
            raise OSError(errno.EINVAL, tr("the name of one of its files leads out of its folder"))
        included = " ".join(
            re.findall(r'#\s*include\s*"(.*?)"', "\n".join([self._copy.text, *others.values()]))
        )
        self._others = [
            name
            for name in others
            if PurePath(name).suffix.lower() in self._language.suffixes
            and PurePath(name).name not in included
        ]
        # Python runs this file at its start. Appended, the folder cannot shadow the standard library.
        customize = f"import sys; sys.path.append({str(self._folder / home)!a})"
        (self._folder / places[source.name]).parent.mkdir(parents=True)
        for name, text in (
            others | {self._copy.name: self._copy.text, "sitecustomize.py": customize}
        ).items():
            (self._folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self._folder / name).write_bytes(text.encode(errors="replace"))
        if self._language.is_native:  # copied, since MinGW could not open them under a path beyond ASCII
            shutil.copytree(FOLDER / "headers", self._folder / "headers", copy_function=shutil.copyfile)
        return home

    def _run_compiler(self, output: str, options: list[str], progress: Progress) -> Run:
        # A compiler that is killed leaves its temporary files, so they go into the folder that we remove.
        variables = dict.fromkeys(["TMPDIR", "TMP", "TEMP"], ".") | {"LANGUAGE": "en", "PYTHONUTF8": "1"}
        command = self._command(self._language.build, output) + self._others + options
        if self._language.is_native:
            command += link_options(self._tool)
        return run(Program(command, BUILD_SECONDS, self._folder, variables, "utf-8"), [], progress)

    def _require_working_compiler(self, progress: Progress) -> None:
        """Raise CannotStart if the compiler fails even on an empty program, so the source is not at fault."""
        if self._language.is_native:
            (self._folder / self._copy.name).write_text("int main() { return 0; }")
            self._others = []
            if (compiler := self._run_compiler("solution.exe", [], progress)).ending != 0:
                cause = compiler.errors.strip().partition("\n")[0]
                raise CannotStart(tr("the compiler cannot build even an empty program: {cause}", cause=cause))

    def _require_room(self, compiler: Run) -> None:
        """Raise CannotStart if the compiler may have failed for lack of room, and not for the source."""
        is_full = any(os.strerror(code) in compiler.errors for code in (errno.ENOSPC, errno.EDQUOT))
        if is_full or shutil.disk_usage(self._folder).free < _MIN_FREE_BYTES:
            raise CannotStart(
                tr("the disk of the temporary folder {folder} is full", folder=self._folder.parent)
            )

    def _program(self, name: str, time_limit: float) -> Program:
        variables = {"PYTHONPATH": str(self._folder)}
        return Program(self._command(self._language.run, name), time_limit, self._folder, variables)

    def _command(self, template: str, output: str) -> list[str]:
        fields = self._fields | {"output": output, "program": self._folder / output}
        return [word.format(**fields) for word in template.split()]


def _language_of(source: str) -> SourceLanguage:
    if language := SOURCE_LANGUAGES.get(PurePath(source).suffix.lower()):
        return language
    raise CannotStart(
        tr("the name of {file} must end in one of {list}", file=source, list=" ".join(SOURCE_LANGUAGES))
    )
