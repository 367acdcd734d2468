"""Every language of fences that the plugin reads. A new block adds its folder, and a line here."""

from ..blocks import (
    analysis,
    classroom,
    deck,
    diagram,
    drill,
    editor,
    exercise,
    game,
    library,
    openings,
    play,
    progress,
    puzzles,
    quiz,
    review,
    test,
)
from ..blocks.game.read import read_plain_fence

FENCES = {
    each.language: each
    for each in (
        diagram.FENCE,
        quiz.FENCE,
        exercise.FENCE,
        test.FENCE,
        game.FENCE,
        openings.FENCE,
        play.FENCE,
        analysis.FENCE,
        puzzles.FENCE,
        library.FENCE,
        deck.FENCE,
        drill.FENCE,
        review.FENCE,
        progress.FENCE,
        classroom.FENCE,
    )
}
_EDITOR = editor.fence_for([*FENCES.values()])
FENCES[_EDITOR.language] = _EDITOR
PLAIN = dict.fromkeys(("", "text", "txt", "plaintext"), read_plain_fence)
"""Fences that do not say what they hold, and stay code unless it is a diagram or a game."""
