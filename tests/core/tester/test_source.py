import os
import shutil
import subprocess
import sys
import tempfile
from unittest.mock import Mock

import pytest

from dungeon_studio.core.progress import Cancelled
from dungeon_studio.core.tester import build, environment, runner
from dungeon_studio.core.tester.compare import Verdict
from dungeon_studio.core.tester.inputs import Input
from dungeon_studio.core.tester.languages import CPP, C
from dungeon_studio.core.tester.runner import CannotStart
from dungeon_studio.core.tester.session import run_tests
from dungeon_studio.core.tester.source import Source
from support.drawn import dungeon
from support.solutions import FOLDER, needs_c, needs_cpp, needs_java, python, report_on

TINY = [dungeon("SE")]
GETCHAR = (FOLDER / "getchar.c").read_text()
PRINT_RIGHT = 'getchar(), puts("Escaped in 1 minute(s).");'


@pytest.fixture
def source(tmp_path):
    def write(name, text):
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return tmp_path / name

    return write


@pytest.fixture
def no_sanitizers(monkeypatch):
    """Leave out the second build, which is most of the time of a test that is not about it."""
    monkeypatch.setattr(build.Build, "compile_sanitized", lambda *_: None)


@pytest.fixture(scope="session")
def sanitizers(tmp_path_factory):
    empty = tmp_path_factory.mktemp("sanitizers") / "empty.c"
    empty.write_text("int main(void) { return 0; }")
    program = empty.with_suffix(".exe")
    for command in [C.find_tool(), *build.SANITIZER_OPTIONS, "-o", program, empty], [program]:
        variables = os.environ | build.SANITIZER_VARIABLES
        if subprocess.run(command, capture_output=True, env=variables, timeout=60).returncode:
            pytest.skip("the C compiler has no sanitizers that work here")


@pytest.mark.parametrize(
    "name", [pytest.param("-my {first} try.c", marks=needs_c), pytest.param("Main.CPP", marks=needs_cpp)]
)
def test_a_right_source_is_accepted_and_nothing_is_left_beside_it(source, name, tmp_path):
    assert report_on(source(name, GETCHAR), None, 60).verdict is Verdict.ACCEPTED
    assert [path.name for path in tmp_path.iterdir()] == [name]


@needs_c
@pytest.mark.usefixtures("no_sanitizers")
def test_c_is_built_as_on_a_judge_and_finds_its_headers(source):
    source("mine.h", "#include <stdio.h>\n#include <math.h>\n")
    text = f"""#include "mine.h"
        int main(int count, char **words) {{
        #if defined ONLINE_JUDGE && defined __OPTIMIZE__
            if (cos(count) < 1) {PRINT_RIGHT}
        #endif
            return 0;
        }}"""
    assert report_on(source("a.c", text), TINY, 60).verdict is Verdict.ACCEPTED


@needs_java
def test_java_is_built_whatever_its_file_is_called(source):
    text = """package poj; // public class Other
        public class Main {
            public static void main(String[] words) throws Exception {
                if (System.getProperty("ONLINE_JUDGE") != null && System.in.read() > 0)
                    System.out.println("Escaped in 1 minute(s).");
            }
        }"""
    report = report_on(source("2251.java", text), TINY)
    assert report.verdict is Verdict.ACCEPTED
    assert report.warnings == ["The source is in a package, which judges refuse. Remove that line."]


@needs_java
def test_java_has_a_deep_stack_and_is_not_warned_of_its_own_memory(source):
    text = """\ufeffpublic class Main {
        static int depth(int n) { return n == 0 ? 0 : depth(n - 1) + 1; }
        public static void main(String[] words) throws Exception {
            java.util.Arrays.fill(new byte[50 << 20], (byte) 1);
            Thread.sleep(100);
            System.in.read();
            System.out.println("Escaped in " + depth(200000) / 200000 + " minute(s).");
        }
    }"""
    report = report_on(source("Main.java", text), TINY)
    assert (report.verdict, report.warnings) == (Verdict.ACCEPTED, [])


@needs_c
@pytest.mark.usefixtures("no_sanitizers")
def test_c_has_a_judges_stack_and_the_standard_headers_whatever_lies_beside_it(source):
    source("stdio.h", "not a header")
    text = f"""#include <stdio.h>
        int main(void) {{
            volatile char large[40 << 20];
            for (int i = sizeof large - 1; i >= 0; i -= 1024) large[i] = 1; // 表
            {PRINT_RIGHT}
            return 0;
        }}"""
    assert report_on(source("a.c", text.encode("shift_jis")), TINY).verdict is Verdict.ACCEPTED


@pytest.mark.parametrize(
    ("first_line", "encoding"),
    [("# 广度优先", "gbk"), ("# coding: gbk\n# 广度优", "gbk"), ("# 너비", "utf-8-sig"), ("# 幅", "utf-16")],
)
def test_python_may_have_any_encoding_and_the_name_of_a_standard_module(source, first_line, encoding):
    source("queue.py", "raise ImportError")
    text = f"{first_line}\nimport queue, re\ninput()\nprint(re.sub('2', '1', 'Escaped in 2 minute(s).'))"
    assert report_on(source("re.py", text.encode(encoding)), TINY).verdict is Verdict.ACCEPTED


def test_python_2_that_compiles_is_known_by_its_crash(source):
    report = report_on(source("a.py", "raw_input()"), TINY)
    assert "Python 2" in report.hints[0]
    assert 'File "a.py", line 1' in report.text


@needs_cpp
def test_a_compile_error_has_the_words_of_the_first_attempt(source):
    report = report_on(source("a.cpp", "auto f = [] { return 0; };\nint main() { return nothing; }"), TINY)
    assert "a.cpp:2" in report.text
    assert "a.cpp:1" not in report.text  # which C++98 refuses


@needs_cpp
def test_a_build_that_is_cancelled_leaves_no_file(source, tmp_path, monkeypatch):
    slow = source("a.cpp", "#include <regex>\nint main() { std::regex slow; }")
    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setenv("TMPDIR", str(temporary))
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))

    def cancel_once_the_compiler_has_a_file(_):
        if any(path.suffix in (".s", ".o") for path in temporary.rglob("*")):
            raise Cancelled

    with pytest.raises(Cancelled):
        report_on(slow, TINY, progress=cancel_once_the_compiler_has_a_file)
    assert list(temporary.iterdir()) == []


@pytest.mark.skipif(sys.platform == "win32", reason="it has no /usr/bin")
@pytest.mark.parametrize(("status", "found"), [(0, "/usr/bin/gcc"), (2, None)])
def test_macos_has_a_compiler_only_with_the_developer_tools(monkeypatch, status, found):
    monkeypatch.setattr(environment.platform, "system", lambda: "Darwin")
    monkeypatch.setattr(shutil, "which", {"gcc": "/usr/bin/gcc"}.get)
    monkeypatch.setattr(subprocess, "run", lambda command, **_: subprocess.CompletedProcess(command, status))
    assert C.find_tool() == found


def test_python_imports_its_neighbours_and_runs_in_a_folder_that_is_removed(source, tmp_path):
    source("helper.py", "LINE = 'Escaped in 1 minute(s).'")
    text = f"""import helper, os, pathlib
pathlib.Path("litter").touch()
pathlib.Path({str(tmp_path / "where")!r}).write_text(os.getcwd(), encoding="utf-8")
input()
print(helper.LINE)"""
    assert report_on(source("a.py", text), TINY, 60).verdict is Verdict.ACCEPTED
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.py", "helper.py", "where"]
    assert not (tmp_path / (tmp_path / "where").read_text(encoding="utf-8")).exists()


@pytest.mark.parametrize(
    ("name", "text", "place"),
    [
        pytest.param("a.c", "\nint main() { return nothing; }", "a.c:2", marks=needs_c),
        pytest.param("Main.java", "\nclass Main { int }", "Main.java:2", marks=needs_java),
        ("a.py", "\nprint 1", "line 2"),
    ],
)
def test_a_compile_error_is_a_verdict_with_the_compilers_words(source, name, text, place):
    report = report_on(source(name, text), TINY, 60)
    assert (report.verdict, report.dungeons) == (Verdict.COMPILE_ERROR, [])
    assert place in report.text


@needs_c
@pytest.mark.usefixtures("sanitizers")
def test_a_loop_over_seven_of_six_moves_fails_with_its_line(source):
    report = report_on(source("seven.c", GETCHAR.replace("i < 6", "i <= 6")), None, 60)
    line = GETCHAR[: GETCHAR.index("moves[i]")].count("\n") + 1
    assert report.verdict is not Verdict.ACCEPTED
    assert f"seven.c:{line}: index 6 out of bounds" in report.text


@needs_c
@pytest.mark.usefixtures("sanitizers")
@pytest.mark.parametrize(
    ("output", "verdict"), [(PRINT_RIGHT, Verdict.RUNTIME_ERROR), ("", Verdict.WRONG_ANSWER)]
)
def test_a_finding_fails_a_right_program_and_explains_a_wrong_one(source, output, verdict):
    overrun = "char *volatile bytes = malloc(2); bytes[2] = 0;"
    text = f"#include <stdio.h>\n#include <stdlib.h>\nint main(void) {{ {overrun} {output} return 0; }}"
    report = report_on(source("a.c", text), TINY, 60)
    assert report.verdict is verdict
    assert "a.c:3: heap-buffer-overflow" in report.text


@needs_c
def test_a_compiler_without_sanitizers_is_no_fault(source, monkeypatch):
    monkeypatch.setattr(build, "SANITIZER_OPTIONS", ["-fsanitize=no-such-thing"])
    assert report_on(source("a.c", GETCHAR), TINY, 60).verdict is Verdict.ACCEPTED


@needs_c
@pytest.mark.skipif(sys.platform == "win32", reason="its C library turns CRLF into LF")
@pytest.mark.usefixtures("no_sanitizers")
def test_getchar_is_accepted_on_a_crlf_file_but_warned(source):
    crlf = Input(TINY, "crlf.in", b"1 1 2\r\nSE\r\n\r\n0 0 0\r\n")
    report = run_tests(Source.at(source("a.c", GETCHAR)), [crlf], 60)
    assert (report.verdict, len(report.warnings)) == (Verdict.ACCEPTED, 1)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("a.c", "no C compiler"),
        ("a.cc", "no C\\+\\+ compiler"),
        ("a.java", "no javac"),
        ("a.rs", "must end in"),
    ],
)
def test_what_is_missing_is_named(source, name, cause, no_compilers):
    with pytest.raises(CannotStart, match=cause):
        report_on(source(name, ""), TINY)


@pytest.fixture
def bundle(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "_MEIPASS", str(tmp_path / "bundle"), raising=False)
    monkeypatch.setattr("dungeon_studio.core.tester.environment._set_dll_folder", lambda folder: None)
    return tmp_path / "bundle"


@pytest.mark.usefixtures("bundle")
def test_a_bundle_finds_the_users_python_or_says_that_there_is_none(source, monkeypatch, tmp_path):
    script, users = source("a.py", "input(); print('Escaped in 1 minute(s).')"), sys.executable
    monkeypatch.setattr(sys, "executable", str(tmp_path / "dungeon-studio"))
    monkeypatch.setattr(shutil, "which", {"python": users}.get)
    assert report_on(script, TINY, 60).verdict is Verdict.ACCEPTED
    monkeypatch.setattr(shutil, "which", {}.get)
    with pytest.raises(CannotStart, match="no Python"):
        report_on(script, TINY, 60)


@pytest.mark.parametrize("original", [None, "/their/libraries"])
def test_a_bundles_libraries_are_not_passed_on(bundle, monkeypatch, original):
    monkeypatch.setenv("PATH", str(bundle / "Qt"), prepend=os.pathsep)
    monkeypatch.setenv("LD_LIBRARY_PATH", str(bundle))
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", original or "")
    show = f"import os; print(os.getenv('LD_LIBRARY_PATH'), {str(bundle)!r} in os.environ['PATH'])"
    assert runner.run(runner.Program(python(show), 60), [], lambda _: None).output.split() == [
        str(original),
        "False",
    ]


def test_on_windows_messages_are_in_the_locales_encoding(monkeypatch):
    monkeypatch.setattr(runner, "WINDOWS", True)
    monkeypatch.setattr(runner.locale, "getencoding", lambda: "cp936")
    report = report_on(python(f"import os; os.write(2, {'错误'.encode('cp936')!r})"), TINY, 60)
    assert report.errors == ["错误"]


def test_the_stores_stub_is_no_runtime_error(monkeypatch):
    assert runner.COMMAND_NOT_FOUND == 9009
    status = 9009 if sys.platform == "win32" else 99  # elsewhere a status has only 8 bits
    monkeypatch.setattr(runner, "COMMAND_NOT_FOUND", status)
    with pytest.raises(CannotStart, match="not installed"):
        report_on(python(f"raise SystemExit({status})"), TINY, 60)


def test_a_line_may_be_continued_after_a_letter_beyond_ascii(source):
    text = "é = input()\nx = é\\\n + 'a'\nprint('Escaped in 1 minute(s).')"
    assert report_on(source("a.py", text), TINY).verdict is Verdict.ACCEPTED


def test_a_full_disk_is_no_compile_error(source, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: Mock(free=0))
    with pytest.raises(CannotStart, match="is full"):
        report_on(source("a.py", "("), TINY)


SAY = f"int main() {{ {PRINT_RIGHT} }}"


@needs_cpp
@pytest.mark.parametrize(
    ("text", "standards", "warning"),
    [
        (f"#include <bits/stdc++.h>\nstd::queue<int> q; {SAY}", "C++17", ""),
        (f"#include <cstdio>\nint a[1]; void f() {{ memset(a, 0, 4); }} {SAY}", "C++17", "does not include"),
        (f"#include <cstdio>\nconsteval int f() {{ return 1; }} {SAY}", "C++20", "An older judge"),
        (f"#include <cstdio>\nvoid f() throw(int); {SAY}", "C++14", "A newer judge"),
    ],
)
def test_cpp_is_built_as_the_standard_that_takes_it(source, no_sanitizers, text, standards, warning):
    if subprocess.run(
        [CPP.find_tool(), "-std=gnu++2a", "-E", source("a.cpp", "")], capture_output=True
    ).returncode:
        pytest.skip("the compiler is older than C++20")
    report = report_on(source("a.cpp", text), TINY)
    assert report.verdict is Verdict.ACCEPTED and f"Built as {standards}." in report.usage
    assert [warning in each for each in report.warnings] == [True] * bool(warning)


@needs_c
def test_c_that_calls_a_function_without_its_header_is_built(source, no_sanitizers):
    text = f"#include <stdio.h>\nint a[1]; f() {{ memset(a, 0, 4); }} {SAY}"
    assert report_on(source("a.c", text), TINY).verdict is Verdict.ACCEPTED


def test_an_ides_compiler_is_found_off_the_path(tmp_path, monkeypatch):
    (gcc := tmp_path / "CodeBlocks" / "MinGW" / "bin" / "gcc.exe").parent.mkdir(parents=True)
    gcc.touch(0o755)
    monkeypatch.setenv("ProgramFiles", str(tmp_path))
    monkeypatch.setenv("PATH", "")
    assert environment.find_compiler("gcc.exe") == str(gcc)


@needs_c
def test_a_compiler_that_can_build_nothing_is_not_blamed_on_the_source(source, monkeypatch):
    monkeypatch.setattr(build, "link_options", lambda _: ["-lno-such-library"])
    with pytest.raises(CannotStart, match="even an empty program"):
        report_on(source("a.c", GETCHAR), TINY)


def test_a_missing_dll_is_no_verdict(monkeypatch):
    monkeypatch.setattr(runner, "MISSING_DLL", [53])
    with pytest.raises(CannotStart, match="DLL"):
        report_on(python("raise SystemExit(53)"), TINY)


@needs_c
def test_a_sanitizer_that_hangs_is_given_up_at_the_first_file(source, monkeypatch, tmp_path):
    hangs = python(f"open({str(tmp_path / 'runs')!r}, 'a').write('x'); import time; time.sleep(60)")
    monkeypatch.setattr(build.Build, "compile_sanitized", lambda *_: runner.Program(hangs, 2))
    report = run_tests(Source.at(source("a.c", GETCHAR)), [Input(TINY)] * 3, 60)
    assert (report.verdict, (tmp_path / "runs").read_text()) == (Verdict.ACCEPTED, "x")
