from pathlib import Path

import pytest
from PySide6.QtCore import QStandardPaths


@pytest.mark.parametrize("has_documents", [True, False])
def test_the_first_save_is_offered_in_documents_or_else_at_home(user, tmp_path, monkeypatch, has_documents):
    documents, offered = tmp_path / "My Documents", []
    if has_documents:
        documents.mkdir()
    location = {QStandardPaths.StandardLocation.DocumentsLocation: str(documents)}
    monkeypatch.setattr(QStandardPaths, "writableLocation", location.get)

    def look(dialog):
        offered.append(Path(dialog.directory().absolutePath()))
        dialog.reject()

    user.given("SE")
    user.will(look)
    user.keys("Ctrl+S")
    assert offered == [documents if has_documents else Path.home()]
