"""Which programs a class's folder or zip holds, and what each may see."""

import zipfile

import pytest

from dungeon_studio.core import file_tree
from dungeon_studio.core.progress import no_progress
from dungeon_studio.core.tester.batch import run_batch
from dungeon_studio.core.tester.inputs import Input
from dungeon_studio.core.tester.students import students_of
from dungeon_studio.core.text.reader import loads
from support.solutions import needs_c, needs_java

RIGHT = "def main():\n    input()\n    print('Escaped in 1 minute(s).')\n"
C_MAIN = '#include <stdio.h>\n#include "say.h"\nint main() { getchar(); say(); return 0; }'
C_SAY = '#include <stdio.h>\nvoid say(void) { puts("Escaped in 1 minute(s)."); }'


@pytest.fixture(params=["class", "class.zip"])
def rows_of(request, tmp_path):
    """Gives the table of a class with these files, handed over as a folder or as a zip."""

    def rows(files):
        path = tmp_path / request.param
        if path.suffix:
            with zipfile.ZipFile(path, "w") as archive:
                for name, text in files.items():
                    archive.writestr(f"Assignment 3/{name}", text)
        for name, text in {} if path.suffix else files.items():
            (path / name).parent.mkdir(parents=True, exist_ok=True)
            (path / name).write_text(text)
        results = run_batch(students_of([path])[0], [Input(loads("1 1 2 SE"))], 60, no_progress)
        return {result.name: result for _, result in results}

    return rows


def verdicts(rows):
    return {name: result.verdict for name, result in rows.items()}


def test_in_a_flat_folder_no_student_sees_another(rows_of):
    rows = rows_of({"solution.py": RIGHT + "main()", "thief.py": "from solution import main"})
    assert verdicts(rows) == {"solution.py": "Accepted", "thief.py": "Runtime error"}


def test_a_students_modules_are_theirs_and_a_folder_without_a_program_has_a_row(rows_of):
    own = {"ann/run.py": "from bfs import main\nmain()", "ann/bfs.py": RIGHT}
    rows = rows_of(own | {"bo/run.py": "import bfs", "cy/report.pdf": "", "cy/a.exe": ""})
    assert verdicts(rows) == {"ann/run.py": "Accepted", "bo/run.py": "Runtime error", "cy": "Not tested"}
    assert rows["cy"].hint == "There is no program in the folder. It holds a.exe, report.pdf."


@needs_c
def test_sources_without_main_are_built_with_the_one_that_has_it(rows_of):
    linked = {"张伟/main.c": C_MAIN, "张伟/say.h": "void say(void);", "张伟/lib/say.c": C_SAY}
    included = {"bo/main.c": C_MAIN.replace("say.h", "say.c"), "bo/say.c": C_SAY}
    assert verdicts(rows_of(linked | included)) == {"张伟/main.c": "Accepted", "bo/main.c": "Accepted"}


@needs_java
def test_a_java_program_may_have_several_files(rows_of):
    main = """public class Main {
        public static void main(String[] a) throws Exception { System.in.read(); Say.it(); } }"""
    say = 'class Say { static void it() { System.out.println("Escaped in 1 minute(s)."); } }'
    assert verdicts(rows_of({"ann/Main.java": main, "ann/Say.java": say})) == {"Main.java": "Accepted"}


def test_nothing_of_a_zip_is_written_outside_our_folder(tmp_path):
    with zipfile.ZipFile(tmp_path / "class.zip", "w") as archive:
        archive.writestr("ann/run.py", "import evil")
        archive.writestr(f"ann/{'../' * 30}{tmp_path.as_posix()}/evil.py", "")
        archive.writestr("bo.py", "")
    ann = students_of([tmp_path / "class.zip"])[0][:1]
    ((_, result),) = run_batch(ann, [Input(loads("1 1 2 SE"))], 60, no_progress)
    assert "leads out" in result.hint and not (tmp_path / "evil.py").exists()


@pytest.mark.parametrize(
    ("encoding", "names"), [("gbk", ["张伟.py", "%FF%FF.py"]), ("utf-8", ["%D5%C5ΰ.py", "%FF%FF.py"])]
)
def test_unmarked_names_in_a_zip_are_decoded_once_and_none_stops_the_rest(
    tmp_path, monkeypatch, encoding, names
):
    monkeypatch.setattr(file_tree, "ZIP_NAME_ENCODING", encoding)
    with zipfile.ZipFile(path := tmp_path / "class.zip", "w") as archive:
        for name in "AAAA.py", "BB.py":
            archive.writestr(name, "")
    path.write_bytes(
        path.read_bytes().replace(b"AAAA", "张伟".encode("gbk")).replace(b"BB.py", b"\xff\xff.py")
    )
    assert {student.name for student in students_of([path])[0]} == set(names)
