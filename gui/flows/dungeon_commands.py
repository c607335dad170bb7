"""Commands on whole dungeons. Each is one undo step."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from dungeon_studio.core.dungeon import Dungeon
from dungeon_studio.core.editing import cells, transforms
from dungeon_studio.core.editing.levels import order_after_move
from dungeon_studio.core.limits import size_text
from dungeon_studio.core.search.solution import missing_sentence
from dungeon_studio.core.translation import tr
from dungeon_studio.gui.flows.user_interface import UserInterface
from dungeon_studio.gui.state.answer_gate import AnswerGate
from dungeon_studio.gui.state.chosen import ChosenRows
from dungeon_studio.gui.state.document import Document, place_of_start
from dungeon_studio.gui.state.history import Place
from dungeon_studio.gui.state.options import Options
from dungeon_studio.gui.state.route_position import RoutePosition
from dungeon_studio.gui.state.selection import Selection
from dungeon_studio.gui.state.tools import DIG
from dungeon_studio.gui.views.dialogs.generate import GenerateDialog
from dungeon_studio.gui.views.dialogs.size import ResizeDialog, SizeDialog, last_blank
from dungeon_studio.gui.widgets.dialog import run_modally

Transform = Callable[[Dungeon], Dungeon]


@dataclass
class DungeonCommands:
    """Adds, generates, moves, deletes, transforms and solves the dungeons of the document."""

    document: Document
    dungeons: ChosenRows
    options: Options
    selection: Selection
    gate: AnswerGate
    route_position: RoutePosition
    ui: UserInterface

    def chosen_dungeons(self) -> list[Dungeon]:
        return [self.document.dungeons[row] for row in self.dungeons.rows]

    def ask_for_blank(self, title: str, accept: str) -> Dungeon:
        shape, solid = last_blank(self.ui.settings)
        dialog = SizeDialog(self.ui.window, title, accept, shape, tr("Cells"))
        dialog.solid.setChecked(solid)
        run_modally(dialog)
        solid = dialog.solid.isChecked()
        self.ui.settings.set("blank_size", size_text(dialog.fields.shape))
        self.ui.settings.set("blank_solid", solid)
        if solid:
            self.options.tool.set(DIG)
        else:
            self.options.material.set("wall")
        return transforms.blank(dialog.fields.shape, wall=solid)

    def add(self) -> None:
        self.document.append(tr("Add Dungeon"), [self.ask_for_blank(tr("Add Dungeon"), tr("Add"))])

    def generate(self) -> None:
        """Add generated dungeons. In a new file that is untouched, they take the place of its blank one."""
        document, generated = self.document, self.ask_for_generated()
        blanks = [
            (transforms.blank(each.shape, wall),) for each in document.dungeons[:1] for wall in (False, True)
        ]
        if document.dungeons in blanks and not (document.source.location or document.history.done):
            document.rearrange(tr("Generate"), generated, place_of_start(generated, 0))
        else:
            document.append(tr("Generate"), generated)

    def ask_for_generated(self) -> list[Dungeon]:
        dialog = GenerateDialog(self.ui.window)
        run_modally(dialog)
        try:
            return self.ui.wait(tr("Generating…"), dialog.task())
        except ValueError as error:
            self.ui.fail(tr("Cannot generate those dungeons"), str(error))

    def duplicate(self) -> None:
        rows, count = self.dungeons.rows, len(self.document.dungeons)
        at = rows[-1] + 1
        order = [*range(at), *rows, *range(at, count)]
        self.document.reorder(tr("Duplicate Dungeon"), order, Place(at, self.document.level))
        self.dungeons.choose(range(at, at + len(rows)))

    def delete(self) -> None:
        dungeons, rows = self.document.dungeons, self.dungeons.rows
        order = sorted(set(range(len(dungeons))) - set(rows))
        place = place_of_start([dungeons[index] for index in order], rows[0])
        self.document.reorder(tr("Delete Dungeon"), order, place)

    def move(self, before: int) -> None:
        """Move the dungeons that are chosen in the list to just before the dungeon at index `before`."""
        rows, (index, level) = self.dungeons.rows, self.document.place
        if (order := order_after_move(len(self.document.dungeons), rows, before)) != sorted(order):
            self.document.reorder(tr("Move Dungeon"), order, Place(order.index(index), level))
            self.dungeons.choose(map(order.index, rows))

    def resize(self) -> None:
        dialog = ResizeDialog(self.ui.window, self.document.current)  # it warns if S or E would be cut off
        run_modally(dialog)
        self.transform(tr("Resize"), dialog.transform())

    def transform(self, label: str, transform: Transform) -> None:
        self.document.edit(label, self._transformed(transform, self.document.current))

    def transform_selection_or_dungeon(self, label: str, transform: Transform) -> None:
        if self.selection.box:
            self.selection.transform(label, partial(self._transformed, transform))
        else:
            self.transform(label, transform)
            self.ui.status(tr("{edit}: the whole dungeon, since nothing is selected", edit=label))

    def solve(self) -> None:
        """Solve the current dungeon and show its route, without animating the search."""
        self.gate.reveal()
        self.route_position.show_once_solved()
        if missing := missing_sentence(self.document.current):
            self.ui.messages.hint.emit(missing + " " + tr("Choose Start or Exit, and click a cell."))

    def dig_out(self) -> None:
        """Remove the fewest walls that give a trapped dungeon a route from S to E."""
        analysis = self.gate.current_solution
        if analysis and analysis.trap:
            walls = [(level, row, column) for level, row, column in analysis.trap.walls.tolist()]
            self.document.edit(tr("Dig Out"), cells.dig(analysis.dungeon, walls), walls[0][0])
            self.solve()

    def _transformed(self, transform: Transform, dungeon: Dungeon) -> Dungeon:
        # Moving every cell of a large dungeon takes too long for the UI thread.
        return self.ui.wait(tr("Rearranging…"), lambda _: transform(dungeon))
