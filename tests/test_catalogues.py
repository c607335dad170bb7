"""The script that keeps the catalogues must notice what is wrong with one."""

import runpy
from gettext import GNUTranslations
from pathlib import Path

import pytest

SCRIPT = runpy.run_path(str(Path(__file__).parents[1] / ".ci" / "catalogues.py"))


@pytest.fixture
def update(tmp_path):
    """Runs it on a source file with this code, and gives its complaints."""

    def update(code, write):
        (source := tmp_path / "source.py").write_text(code, encoding="utf-8")
        return list(SCRIPT["update"](SCRIPT["extract"](tmp_path, [source]), tmp_path / "ja.po", write))

    return update


def translate(folder, text):
    before, _, _ = (folder / "ja.po").read_text(encoding="utf-8").rpartition('msgstr ""')
    (folder / "ja.po").write_bytes(f'{before}msgstr "{text}"\n'.encode())


def test_a_translation_is_missing_then_uncompiled_then_done_then_outdated(update, tmp_path):
    code = 'tr("Saved {name}", name=name)'
    assert update(code, write=True) == ["ja.po: 'Saved {name}' is not translated"]
    translate(tmp_path, "{name} を保存")
    assert [each.partition(":")[0] for each in update(code, write=False)] == ["ja.mo is stale"]
    assert update(code, write=True) == update("\n\n" + code, write=False) == []
    with (tmp_path / "ja.mo").open("rb") as file:
        assert GNUTranslations(file).gettext("Saved {name}") == "{name} を保存"
    assert update("", write=False)[0].startswith("ja.po is stale")
    assert update('tr("Saved {name}.")', write=True) == ["ja.po: 'Saved {name}.' is marked fuzzy"]


@pytest.mark.parametrize(
    ("english", "text", "fault"),
    [
        ("Saved {name}", "{nom} を保存", "placeholders"),
        ("Saved {name}", "保存", "placeholders"),
        ("Saved {name}", "{name を保存", "placeholders"),
        ("{count:,} cells", "{count} マス", "placeholders"),
        ("&Save", "保存", "mnemonics"),
        ("All files (*)", "すべて（*）", "file patterns"),
    ],
)
def test_a_translation_must_keep_what_the_program_reads(update, tmp_path, english, text, fault):
    update(f"tr({english!r})", write=True)
    translate(tmp_path, text)
    (complaint,) = update(f"tr({english!r})", write=True)
    assert fault in complaint
