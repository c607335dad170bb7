"""Makes a program of a source file."""

import re
from dataclasses import replace
from pathlib import Path

from dungeon_studio.core.judging.languages import JAVA, LANGUAGES, is_source, java_class, tool_for
from dungeon_studio.core.judging.runner import CannotStart, Program, Run, run
from dungeon_studio.core.progress import Progress
from dungeon_studio.core.system_errors import cause_of
from dungeon_studio.core.translation import tr

BUILD_SECONDS = 120.0
SANITIZER_OPTIONS = ["-O0", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
SANITIZER_VARIABLES = {  # No judge minds a leak. The exit status tells a finding from other failures.
    "ASAN_OPTIONS": "detect_leaks=0:exitcode=86",
    "UBSAN_OPTIONS": "print_stacktrace=1:exitcode=86",
}

# A stack overflow proves nothing, since a sanitizer's stack frames are far larger.
_FINDING = re.compile(r"(?m)^.*(?:: runtime error: (.*)|ERROR: AddressSanitizer: (?!stack-overflow)([\w-]+))")


class CompileError(Exception):
    """The compiler refused the source."""

    def __init__(self, compiler: Run) -> None:
        self.compiler = compiler


class Build:
    """A source file, built in an empty folder, where its `program` runs too.

    Raises CompileError, and CannotStart if the file or the compiler cannot be had.
    """

    def __init__(self, source: Path, folder: Path, time_limit: float, progress: Progress) -> None:
        if not is_source(source):
            message = tr(
                "the name of {file} must end in one of {list}", file=source, list=" ".join(LANGUAGES)
            )
            raise CannotStart(message)
        self._language, self._folder = LANGUAGES[source.suffix.lower()], folder
        tool, stem, main_class = tool_for(self._language), source.stem, ""
        try:
            content = source.read_bytes()
            if self._language is JAVA:
                stem, main_class = java_class(content.decode(errors="replace"))
            self._name = stem + source.suffix.lower()
            (folder / self._name).write_bytes(content)
        except OSError as error:
            raise CannotStart(
                tr("cannot build {file}: {cause}", file=source, cause=cause_of(error))
            ) from error
        self._fields = {
            "tool": tool,
            "source": source.absolute(),
            "home": source.absolute().parent,
            "copy": f"./{self._name}",  # or a name such as -a.c would be an option
            "java": Path(tool).resolve().with_stem("java"),
            "main_class": main_class,
        }
        self.program = self._compile("solution.exe", [], time_limit, progress)

    def sanitized(self, progress: Progress) -> Program | None:
        """A build that checks its use of memory and its arithmetic; None if the compiler makes none."""
        if not self._language.can_sanitize:
            return None
        try:
            program = self._compile("sanitized.exe", SANITIZER_OPTIONS, self.program.time_limit, progress)
        except CompileError:
            return None
        return replace(program, variables=SANITIZER_VARIABLES)

    def finding(self, sanitized: Run) -> str | None:
        """A sentence on what a sanitizer found, if it names a line of the source."""
        found = _FINDING.search(sanitized.errors)
        line = found and re.compile(rf"{re.escape(self._name)}:(\d+)").search(sanitized.errors, found.start())
        if not found or not line:
            return None
        fault = (found[1] or found[2]).strip()
        return tr(
            "A sanitizer stopped it at {file}:{line}: {fault}", file=self._name, line=line[1], fault=fault
        )

    def _compile(self, name: str, options: list[str], time_limit: float, progress: Progress) -> Program:
        def command(template: str) -> list[str]:
            return [word.format(program=self._folder / name, **self._fields) for word in template.split()]

        compiler = run(
            Program(command(self._language.build) + options, BUILD_SECONDS, self._folder), [], progress
        )
        if compiler.ending != 0:
            raise CompileError(compiler)
        return Program(command(self._language.run), time_limit, self._folder)
