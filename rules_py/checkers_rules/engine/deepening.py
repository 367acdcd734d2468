"""Iterative deepening, within limits of time, nodes and depth."""

from collections.abc import Callable, Generator, Iterable, Iterator
from math import inf
from time import perf_counter
from typing import TypeVar

from ..board.rules import Boards
from ..endgames.endgame import Endgame
from ..errors import CheckersError, check_type, check_whole, checked_list, quoted
from ..moves import Move
from ..position import Position, check_position
from .alphabeta import Searcher
from .analysis import DECIDED, WIN, Analysis, analysis_of
from .endings import perfect_line, score_of, table_score, tables_for
from .evaluation import network_for
from .history import History
from .network import NO_CHANGE

DEEPEST_SEARCH = 60
_DRAW_DEPTH = 6  # Enough to choose, among moves that all draw, one that sets problems.
_RESUMED_PLIES = 6  # Forced moves may pass between two searches of one game.
_last_search: dict[Position, Searcher] = {}

_Answer = TypeVar("_Answer")


def search(
    position: Position,
    *,
    history: Iterable[Position] = (),
    seconds: float | None = None,
    nodes: int | None = None,
    depth: int | None = None,
    tables: bool = True,
    repeats: int = 1,
) -> Iterator[Analysis | None]:
    """Yield ever better analyses of the best move, and None between them.

    It stops at the first limit reached, or sooner if the result is settled, but never before it
    has an answer. `history` is the game before now. It gives the counts that end in a draw, and a
    return to a position that it has had `repeats` times counts as a draw.
    """
    return _start(best_analyses, position, history, seconds, nodes, depth, tables, repeats)


def rank_moves(
    position: Position,
    *,
    history: Iterable[Position] = (),
    seconds: float | None = None,
    nodes: int | None = None,
    depth: int | None = None,
    tables: bool = True,
    repeats: int = 1,
) -> Iterator[list[Analysis] | None]:
    """As `search`, but each answer values every legal move, best first, at the same depth."""
    return _start(_rankings, position, history, seconds, nodes, depth, tables, repeats)


def _start(
    deepen: Callable[[Searcher, Boards, int], Iterator[_Answer | None]],
    position: Position,
    history: Iterable[Position],
    seconds: float | None,
    nodes: int | None,
    depth: int | None,
    tables: bool,
    repeats: int,
) -> Iterator[_Answer | None]:
    """Check the request at once, not when the first answer is asked for."""
    positions = [*checked_list("history", history, object, "Position objects"), position]
    for each in positions:
        check_position(each)
    variant = position.variant
    if strays := [each.variant for each in positions if each.variant is not variant]:
        raise CheckersError(f"the history is of {strays[0].title}, not of {variant.title}")
    check_type("tables", tables, bool, "True or False")
    if seconds is not None:
        check_seconds(seconds)
    for name, limit in ("nodes", nodes), ("depth", depth), ("repeats", repeats):
        if limit is not None:
            check_whole(name, limit, 1)
    if not position.legal_moves():
        return iter(())
    boards = position.boards
    game = History(variant, [each.boards for each in positions], repeats)
    searcher = Searcher(network_for(position), game, tables * tables_for(position))
    # A search that is limited by nodes or depth must be repeatable, so it inherits nothing.
    if deepen is best_analyses and not (nodes or depth):
        for earlier in positions[-_RESUMED_PLIES:-1]:
            if earlier in _last_search:
                searcher.inherit(_last_search[earlier])
        _last_search.clear()
        _last_search[position] = searcher
    answers = deepen(searcher, boards, min(depth or DEEPEST_SEARCH, DEEPEST_SEARCH))
    return _within(answers, searcher, seconds or inf, nodes or inf)


def check_seconds(seconds: object) -> None:
    """Raise `CheckersError` unless this is a time to think for."""
    if isinstance(seconds, bool) or not isinstance(seconds, int | float) or not 0 < seconds < inf:
        raise CheckersError(f"seconds must be a finite number above 0, not {quoted(seconds)}")


def _within(
    answers: Iterator[_Answer | None], searcher: Searcher, seconds: float, nodes: float
) -> Iterator[_Answer | None]:
    started, answered = perf_counter(), False
    for answer in answers:
        yield answer
        answered = answered or answer is not None
        if answered and (searcher.nodes >= nodes or perf_counter() - started >= seconds):
            return


def best_analyses(searcher: Searcher, boards: Boards, most_depth: int) -> Iterator[Analysis | None]:
    """Search one ply deeper each time, the best move so far first."""
    if searcher.table_score(boards, 0) is not None:
        for ranking in _rankings(searcher, boards, most_depth):
            yield ranking[0] if ranking else None
        return
    moves = list(searcher.rules.legal_moves(boards))
    for depth in range(1, most_depth + 1):
        best = -WIN
        for tried, move in enumerate(tuple(moves)):
            if (
                tried
                and (yield from _score_move(searcher, boards, move, depth, best, best + 1)) <= best
            ):
                continue
            score = yield from _score_move(searcher, boards, move, depth, best, WIN)
            if score > best:
                best = score
                moves.insert(0, moves.pop(tried))
                analysis = yield from _report(searcher, boards, move, best, depth)
                if analysis.result == "draw" and len(moves) > 1:
                    analysis = analysis._replace(result=None)  # Another move may yet win.
                if depth > 1 and best > -DECIDED:  # A loss is proven only when every move loses.
                    yield analysis
        yield analysis._replace(nodes=searcher.nodes)
        if WIN - abs(best) <= depth:
            return


def _rankings(
    searcher: Searcher, boards: Boards, most_depth: int
) -> Iterator[list[Analysis] | None]:
    if searcher.table_score(boards, 0) is not None:
        yield (yield from _rank_by_tables(searcher, boards, min(most_depth, _DRAW_DEPTH)))
        return
    for depth in range(1, most_depth + 1):
        ranking = []
        for move in searcher.rules.legal_moves(boards):
            score = yield from _score_move(searcher, boards, move, depth, -WIN, WIN)
            ranking.append((yield from _report(searcher, boards, move, score, depth)))
        ranking.sort(key=lambda each: -each.score)
        yield [each._replace(nodes=searcher.nodes) for each in ranking]
        if all(each.result == "draw" or (each.plies or inf) <= depth for each in ranking):
            return


def _rank_by_tables(
    searcher: Searcher, boards: Boards, depth: int
) -> Generator[None, None, list[Analysis]]:
    """Exact values, but for those that repetitions leave unsure, which are estimates.

    Draws are ordered by how good they look to a search without the tables.
    """
    estimator = Searcher(searcher.network, History(searcher.history.variant, [boards]), tables=0)
    endgame, ranked = Endgame(searcher.history.run), []
    for rank, move, value, sure in endgame.choices():
        searcher.nodes += 1
        line: tuple[Move, ...] = (move,)
        estimate = 0
        if value.plies and sure:
            line += yield from perfect_line(endgame.after(move))
        else:
            estimate = yield from _score_move(estimator, boards, move, depth, -WIN, WIN)
        analysis = Analysis(move, score_of(value), line, depth, searcher.nodes, *value)
        if not sure:
            in_men = estimator.network.in_men(estimate) if abs(estimate) < DECIDED else 0
            analysis = Analysis(move, in_men, line, depth, searcher.nodes)
        ranked.append((rank, -estimate * sure, analysis))
    return [analysis for _, _, analysis in sorted(ranked, key=lambda each: each[:2])]


def _score_move(
    searcher: Searcher, boards: Boards, move: Move, depth: int, alpha: int, beta: int
) -> Generator[None, None, int]:
    child = searcher.rules.play(boards, move)
    sums = searcher.network.sums(child)
    return -(yield from searcher.score(child, sums, NO_CHANGE, depth - 1, 1, -beta, -alpha))


def _report(
    searcher: Searcher, boards: Boards, move: Move, score: int, depth: int
) -> Generator[None, None, Analysis]:
    """The analysis of a move. Where its line reaches the tables, they finish it."""
    line = searcher.line(boards, move)
    in_men = searcher.network.in_men(score) if abs(score) < DECIDED else score
    analysis = analysis_of(line, in_men, depth, searcher.nodes)
    if not searcher.tables:
        return analysis
    play = searcher.rules.play
    if not score and table_score(play(boards, move), 1, searcher.tables) == 0:
        return analysis._replace(line=(move,), result="draw")
    if analysis.result:
        for length, step in enumerate(line, 1):
            if searcher.table_score(boards := play(boards, step), length):
                rest = yield from perfect_line(Endgame([boards]))
                return analysis._replace(line=line[:length] + rest)
    return analysis
