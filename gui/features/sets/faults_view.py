"""The part of the Check panel that lists the faults of test files, and offers to fix them."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from dungeon_studio.core.testsets.checking import Cure, Status
from dungeon_studio.core.translation import tr, tr_count, tr_list
from dungeon_studio.gui.features.sets.findings import FileReport, Findings
from dungeon_studio.gui.features.sets.line_list import LineList, ListLine
from dungeon_studio.gui.features.sets.set_files import first_few
from dungeon_studio.gui.state.open_set import OpenSet
from dungeon_studio.gui.state.signals import connect_all
from dungeon_studio.gui.widgets.labels import Label
from dungeon_studio.gui.widgets.layouts import column, container, push_button, row

MAX_SHOWN = 500


class FaultsView(QWidget):
    """A button for each automatic fix that is needed, above the list of the open file's faults."""

    cure_wanted = Signal(Cure)

    def __init__(self, findings: Findings, open_set: OpenSet) -> None:
        super().__init__()
        self._findings, self._set = findings, open_set
        self.lone_answers = Label(wrap=True)
        self.outcome, self.list = Label(tr("Checking…"), wrap=True), LineList(tr("Findings"))
        self.list.hide()
        buttons = {
            Cure.WRITE_ANSWER: tr("Write"),
            Cure.REWRITE_ANSWER: tr("Rewrite…"),
            Cure.TIDY_INPUT: tr("Tidy…"),
        }
        self.needs = {cure: Label(wrap=True) for cure in Cure}
        self._rows = {}
        for cure, text in buttons.items():
            line = row(self.needs[cure], push_button(text, partial(self.cure_wanted.emit, cure)))
            line.setStretch(0, 1)
            self._rows[cure] = container(line)
        self.setLayout(column(*self._rows.values(), self.lone_answers, self.outcome, self.list, spacing=4))
        findings.changed.connect(self._show_findings)
        connect_all([findings.changed, open_set.changed, open_set.progressed], self._show_cures)
        self._show_cures()

    def _show_cures(self) -> None:
        names = tr_list(first_few(self._set.lone_answers))
        self.lone_answers.setText(tr("These answer files have no input: {names}", names=names))
        self.lone_answers.setVisible(bool(names))
        for cure, line in self._rows.items():
            count = len(self._findings.needing(cure))
            self.needs[cure].setText(_need(cure, count))
            line.setVisible(count > 0)

    def _show_findings(self) -> None:
        if report := self._findings.report:
            findings = report.result.findings
            self.outcome.setText(_outcome(report))
            self.list.show_lines(
                ListLine(tr("Line {line}: {cause}", line=each.line, cause=each.message), each.dungeon)
                for each in findings[:MAX_SHOWN]
            )
            self.list.setVisible(bool(findings))


def _need(cure: Cure, count: int) -> str:
    if cure is Cure.WRITE_ANSWER:
        return tr_count("{count} answer file is missing", "{count} answer files are missing", count)
    if cure is Cure.REWRITE_ANSWER:
        return tr_count("{count} input has wrong answers", "{count} inputs have wrong answers", count)
    return tr_count("{count} input is untidy", "{count} inputs are untidy", count)


def _outcome(report: FileReport) -> str:
    name, findings = report.source.name, report.result.findings
    if faults := sum(finding.is_fault for finding in findings):
        sentences = [tr_count("{name} has {count} fault.", "{name} has {count} faults.", faults, name=name)]
    elif report.result.status is Status.ANSWER_WRONG:
        sentences = [tr("{name} has no faults, but the answer file beside it is wrong.", name=name)]
    else:
        sentences = [tr("{name} has no faults.", name=name)]
    if not report.is_stored:
        sentences.append(tr("This holds once it is saved."))
    if len(findings) > MAX_SHOWN:
        sentences.append(
            tr("The first {most:,} findings are listed; the check command lists all.", most=MAX_SHOWN)
        )
    return " ".join(sentences)
