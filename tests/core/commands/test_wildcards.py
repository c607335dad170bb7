from dungeon_studio.core.commands.dispatch import expanded


def test_a_pattern_gives_its_files_in_order_and_any_other_name_stays(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in "b[1].in", "a.in", "a.out":
        (tmp_path / name).touch()
    assert expanded("*.in") == ["a.in", "b[1].in"]
    assert [expanded(each) for each in ("b[1].in", "*.ans", "-")] == [["b[1].in"], ["*.ans"], ["-"]]
