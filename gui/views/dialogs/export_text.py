"""The dialog that exports dungeons as an input file, an answer file or a set of tests."""

from collections.abc import Sequence
from enum import Enum
from functools import partial

from PySide6.QtWidgets import QButtonGroup, QCheckBox, QComboBox, QFormLayout, QRadioButton, QSpinBox, QWidget

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.limits import MAX_SET_FILES
from dungeon_studio.core.mistakes.strength import strength
from dungeon_studio.core.mistakes.table import MISTAKES, Mistake
from dungeon_studio.core.progress import Progress
from dungeon_studio.core.testsets.writing import ANSWER_SUFFIXES, deal
from dungeon_studio.core.translation import tr, tr_count, tr_later
from dungeon_studio.gui.state.jobs import Job, LatestJob
from dungeon_studio.gui.widgets.dialog import Dialog
from dungeon_studio.gui.widgets.labels import Label
from dungeon_studio.gui.widgets.layouts import STRETCH, column, container, row

USUAL_FILES, USUAL_DUNGEONS_A_FILE = 10, 3


class TextKind(Enum):
    """What can be exported. The value is its label."""

    INPUT = tr_later("An &input file")
    ANSWERS = tr_later("An a&nswer file")
    TESTS = tr_later("&Tests: numbered pairs of input and answer files")


def slipping_mistakes(files: Sequence[Sequence[Dungeon]], progress: Progress) -> list[Mistake]:
    """The known mistakes that none of these files exposes."""
    return [mistake for mistake, place in strength(files, progress).items() if place is None]


class ExportTextDialog(Dialog):
    """Asks which dungeons to export and as what. For tests, it tells how many known mistakes they expose."""

    def __init__(self, parent: QWidget, dungeons: Sequence[Dungeon], rows: Sequence[int]) -> None:
        """`rows` are the indices of the chosen dungeons."""
        super().__init__(parent, tr("Export Input, Answers or a Test Set"), tr("Export…"))
        self._dungeons, self._rows = dungeons, rows
        self._job = LatestJob(parent)  # which may outlive the dialog
        self.all = QRadioButton(tr("&All ({count:,})", count=len(dungeons)))
        self.chosen = QRadioButton(tr("&Chosen in the list ({count:,})", count=len(rows)))
        self.chosen.setEnabled(len(rows) < len(dungeons))
        self.kinds = {kind: QRadioButton(tr(kind.value)) for kind in TextKind}
        for buttons in (self.all, self.chosen), self.kinds.values():
            group = QButtonGroup(self)
            for button in buttons:
                group.addButton(button)
        (self.chosen if 1 < len(rows) < len(dungeons) else self.all).setChecked(True)
        self.kinds[TextKind.INPUT].setChecked(True)

        self.count, self.suffix, self.target = QSpinBox(minimum=1), QComboBox(), QComboBox()
        self.suffix.addItems(ANSWER_SUFFIXES)
        self.target.addItems([tr("A zip"), tr("An empty folder")])
        self.shares, self.summary = Label(name="quiet"), Label(wrap=True)
        self.pitfalls = QCheckBox(tr("Add &pitfalls to the last file, to expose them all"))
        form = QFormLayout()
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.FieldsStayAtSizeHint)
        form.addRow(count_label := Label(tr("Pai&rs")), row(self.count, self.shares, STRETCH))
        count_label.setBuddy(self.count)
        form.addRow(tr("Answers &end in"), self.suffix)
        form.addRow(tr("&Write to"), self.target)
        self._for_tests = container(column(form, self.summary, self.pitfalls))
        self._for_tests.setContentsMargins(22, 0, 0, 0)
        which = column(Label(tr("Dungeons"), "title"), row(self.all, self.chosen, STRETCH, spacing=20))
        what = column(Label(tr("Export as"), "title"), *self.kinds.values(), self._for_tests)
        self.set_body(which, what, STRETCH)

        self._on_scope_changed()
        self.all.toggled.connect(self._on_scope_changed)
        self.kinds[TextKind.TESTS].toggled.connect(self._on_tests_changed)
        self.count.valueChanged.connect(self._on_tests_changed)
        self.finished.connect(self._job.cancel)

    @property
    def kind(self) -> TextKind:
        return next(kind for kind, button in self.kinds.items() if button.isChecked())

    @property
    def rows(self) -> Sequence[int]:
        """The indices of the dungeons to export."""
        return self._rows if self.chosen.isChecked() else range(len(self._dungeons))

    @property
    def tests(self) -> list[Sequence[Dungeon]]:
        """The dungeons to export, split in order into the chosen number of files."""
        return deal([self._dungeons[row] for row in self.rows], self.count.value())

    @property
    def to_zip(self) -> bool:
        return self.target.currentIndex() == 0

    def _on_scope_changed(self) -> None:
        self.count.setMaximum(max(1, min(len(self.rows), MAX_SET_FILES // 2)))
        self.count.setValue(min(len(self.rows) // USUAL_DUNGEONS_A_FILE, USUAL_FILES))
        self._on_tests_changed()

    def _on_tests_changed(self) -> None:
        tests = self.tests
        least, most = min(map(len, tests)), max(map(len, tests))
        if least == most:
            self.shares.setText(tr_count("{count} dungeon in each", "{count} dungeons in each", most))
        else:
            self.shares.setText(tr("{least} or {most} dungeons in each", least=least, most=most))
        self._for_tests.setEnabled(self.kind is TextKind.TESTS)
        if self.kind is TextKind.TESTS:
            self.summary.setText(tr("Trying the known mistakes…"))
            self._job.start(partial(slipping_mistakes, tests), self._show_strength)
        else:
            self.summary.clear()
            self._job.cancel()

    def _show_strength(self, job: Job[list[Mistake]]) -> None:
        slipping, total = job.take_result(), len(MISTAKES)
        if slipping:
            exposed = total - len(slipping)
            text = tr("These files expose {exposed} of {total} known mistakes.", exposed=exposed, total=total)
        else:
            text = tr("These files expose all {total} known mistakes.", total=total)
        self.summary.setText(text)
        self.summary.setToolTip("\n".join(tr(mistake.title) for mistake in slipping))
