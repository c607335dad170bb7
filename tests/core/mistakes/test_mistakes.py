import pytest

from dungeon_studio.core import load, solve
from dungeon_studio.core.generators.catalog import generate
from dungeon_studio.core.generators.rng import Rng
from dungeon_studio.core.generators.samples import samples
from dungeon_studio.core.mistakes import pseudocode, trace
from dungeon_studio.core.mistakes.comparison import Comparison, TrueSearch
from dungeon_studio.core.mistakes.models import BadLine, Case, NoAnswer
from dungeon_studio.core.mistakes.search import Container, Search
from dungeon_studio.core.mistakes.table import CLASSIC_MISTAKES, MISTAKES
from dungeon_studio.core.mistakes.trace import Trace
from dungeon_studio.core.progress import Cancelled
from dungeon_studio.core.search.solution import answer_line
from dungeon_studio.resources import FOLDER
from support.drawn import dungeon
from support.solutions import WITH_MISTAKE, trial_of

BY_NAME = {mistake.name: mistake for mistake in MISTAKES}
WATCHABLE = [mistake.name for mistake in MISTAKES if mistake.pseudocode]
SMALL = [each for each in samples(Rng(1)) if each.size <= 100]
(EXAMPLE,) = load(FOLDER / "examples" / "7-wrong-searches.in")
ROOM = dungeon("S.. ... ..E")


def test_each_mistake_has_a_program_and_a_name_of_its_own():
    assert [mistake.name for mistake in MISTAKES] == list(WITH_MISTAKE)


@pytest.mark.parametrize("name", BY_NAME)
def test_a_mistakes_answers_are_those_of_its_program(name):
    answers = list(BY_NAME[name].answers(map(Case.of, SMALL)))
    survived = [each for each, answer in zip(SMALL, answers, strict=True) if answer is not NoAnswer.CRASH]
    printed = trial_of(WITH_MISTAKE[name], survived).run.output.splitlines()
    assert printed == [
        "Escaped in 1 minute." if answer is BadLine.MISWORDED else answer_line(answer)
        for answer in answers
        if answer not in (NoAnswer.CRASH, BadLine.MISSING)
    ]
    assert len(survived) > 100


def listed(run, ranks=slice(None)):
    return list(map(tuple, run.cells[ranks].tolist()))


def test_the_unchanged_search_takes_the_steps_of_the_true_one():
    for each in SMALL:
        run, true = Trace(Search(), each), Trace(TrueSearch(), each)
        assert (listed(run), run.last) == (listed(true), true.last)
        assert all(run.added(position) == true.added(position) for position in range(run.last + 1))
        assert run.minutes == true.minutes == solve(each).minutes


@pytest.mark.parametrize("mistake", CLASSIC_MISTAKES, ids=lambda mistake: mistake.name)
def test_each_classic_mistake_goes_visibly_wrong_in_the_example(mistake):
    right, wrong = Trace(Search(), EXAMPLE), Trace(mistake.search, EXAMPLE)
    assert not wrong.is_capped
    if mistake.search.marks_late:
        assert len(wrong.cells) > 10 * len(right.cells)
    else:
        assert wrong.minutes is None or abs(wrong.minutes - right.minutes) >= 6


@pytest.mark.parametrize("name", WATCHABLE)
def test_a_trace_adds_up(name):
    wrong = BY_NAME[name].search
    for each in EXAMPLE, *SMALL[:30]:
        run = Trace(wrong, each)
        assert run.minutes == wrong.minutes(each)
        added = [rank for position in range(run.last + 1) for rank in run.added(position)]
        assert added == list(range(len(run.cells)))
        assert (run.taken(0), listed(run, run.waiting(0))) == (None, [each.start])
        if run.route is None:
            assert len(run.waiting(run.last)) == 0
        else:
            assert (tuple(run.route[0]), tuple(run.route[-1])) == (each.start, each.exit)
            assert len(run.route) == run.minutes + 1
        for position in range(1, run.last + 1):
            if wrong.container is not Container.CALL_STACK:
                before, taken = run.waiting(position - 1).tolist(), run.taken(position)
                index = {Container.QUEUE: 0, Container.STACK: -1}.get(wrong.container, before.index(taken))
                assert before.pop(index) == taken
                assert run.waiting(position).tolist() == [*before, *run.added(position)]


def test_the_call_stack_is_the_way_to_the_newest_call():
    run = Trace(BY_NAME["recursion"].search, dungeon("S.E .##"))
    assert listed(run, [run.taken(position) for position in (1, 2, 3)]) == [(0, 0, 0), (0, 0, 0), (0, 0, 1)]
    assert listed(run, run.waiting(1)) == [(0, 0, 0), (0, 1, 0)]
    assert listed(run, run.waiting(2)) == [(0, 0, 0), (0, 0, 1)]
    assert run.cells[run.waiting(3)].tolist() == run.route.tolist()


def test_late_marking_queues_a_cell_once_for_each_shortest_route():
    assert listed(Trace(BY_NAME["late-marking"].search, ROOM)).count((0, 1, 2)) == 3


def test_a_search_that_explodes_is_capped_and_has_no_answer(monkeypatch):
    late = BY_NAME["late-marking"].search
    steps = Trace(late, ROOM).last
    monkeypatch.setattr(trace, "MAX_STEPS", steps)
    assert not Trace(late, ROOM).is_capped
    monkeypatch.setattr(trace, "MAX_STEPS", steps - 1)
    run = Trace(late, ROOM)
    assert (run.is_capped, run.last, run.minutes, run.route) == (True, steps - 1, None, None)


def test_a_trace_can_be_cancelled():
    def cancel(_):
        raise Cancelled

    with pytest.raises(Cancelled):
        Trace(
            BY_NAME["late-marking"].search,
            dungeon(f"S{'.' * 17} {' '.join(['.' * 18] * 16)} {'.' * 17}E"),
            cancel,
        )


def test_a_dungeon_that_is_too_large_is_refused():
    with pytest.raises(ValueError, match="at most 100,000 cells"):
        Trace(Search(), generate("snake", (1, 400, 400), 1)[0])


@pytest.mark.parametrize("name", [name for name in WATCHABLE if name != "recursion"])
def test_pseudocode_differs_from_the_right_one_in_its_faulty_line_alone(name):
    wrong = BY_NAME[name].pseudocode
    pairs = enumerate(zip(wrong.lines, pseudocode.BREADTH_FIRST.lines, strict=True))
    assert [index for index, (one, other) in pairs if one != other] == [wrong.faulty_line]


@pytest.mark.parametrize("name", WATCHABLE)
def test_no_side_of_a_comparison_gives_its_answer_early(name):
    comparison = Comparison(BY_NAME[name], EXAMPLE)
    for position in range(comparison.last + 1):
        for side in comparison.sides(position):
            has_ended = position >= side.trace.last
            assert (side.status == answer_line(side.trace.minutes)) == has_ended
            assert ("answer" in side.pseudocode.lines[side.running_line].text) == has_ended
            assert has_ended or side.route is None
        assert (comparison.sentence(position) == BY_NAME[name].sentence) == (position < comparison.last)


@pytest.mark.parametrize(
    ("name", "picture", "outcome"),
    [
        ("recursion", "SE ..", "2 minutes too long"),
        ("diagonal", "S. .E", "1 minute too short"),
        ("diagonal", "S# #E", "There is no way out"),
        ("missing-east", "SE", "although there is a way out"),
        ("missing-west", "SE", "happens to give the right answer"),
        ("stack", "S.E", "happens to give the right answer"),
        ("late-marking", "S.E", "always gives the right answer"),
        ("late-marking", "S.. ... ..E", "14 cells were queued where 9 are enough"),
    ],
)
def test_a_comparison_ends_by_saying_what_came_of_the_mistake(name, picture, outcome):
    comparison = Comparison(BY_NAME[name], dungeon(picture))
    assert outcome in comparison.sentence(comparison.last)


def test_a_comparison_says_that_a_search_was_stopped(monkeypatch):
    monkeypatch.setattr(trace, "MAX_STEPS", 100)
    comparison = Comparison(BY_NAME["late-marking"], EXAMPLE)
    right, wrong = comparison.sides(comparison.last)
    assert (right.status, wrong.status) == ("Escaped in 25 minute(s).", "Stopped after 100 steps")
    assert "stopped before it had an answer" in comparison.sentence(comparison.last)
