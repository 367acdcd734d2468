"""Every code that the source asks for has a sentence, and every sentence is asked for."""

import re
from functools import cache
from typing import get_args

from checkers_rules import VARIANTS
from checkers_rules.classroom.results import IN_SETS, OUTCOMES
from checkers_rules.classroom.sittings import MARKS
from checkers_rules.engine import LEVELS
from checkers_rules.exercise import goal, problem
from checkers_rules.game import Reason
from checkers_rules.openings import LINES
from checkers_rules.pdn.signs import _MEANINGS
from checkers_rules.teaching.refusals import Refusal
from mkdocs_checkers.blocks.analysis import _MARKS
from mkdocs_checkers.blocks.quiz import typed
from mkdocs_checkers.html.controls import _STEPS
from mkdocs_checkers.locales import catalogue
from mkdocs_checkers.page.registry import FENCES
from sites import ROOT

PLUGIN, RULES = ROOT / "plugins/mkdocs_checkers", ROOT / "rules_py/checkers_rules"
REMARKS = re.compile(r'^ *""".*?"""$|/\*\*.*?\*/|^ *(?:#|//) [^\n]*', re.S | re.M)
LITERAL = re.compile(r""""([\w .'-]*)"|'([\w .-]*)'""")
DRAWS = set(Reason) - {Reason.NO_PIECES, Reason.BLOCKED, Reason.RESIGNATION, Reason.FORFEIT}


@cache
def source(*patterns):
    """The code of these files of the plugin and the rules, without its comments."""
    paths = [path for top in (PLUGIN, RULES) for each in patterns for path in top.glob(each)]
    return "\n".join(REMARKS.sub("", path.read_text(encoding="utf-8")) for path in paths)


def literals(text):
    return {double or single for double, single in LITERAL.findall(text)} - {""}


def written(files, place):
    """The strings that are written in each `place` of the `files`."""
    found = literals("\n".join(re.findall(place, source(files))))
    assert found, f"{files} has no string in {place}"
    return found


def listed(files, place):
    """The same, where one string may list several names."""
    return {name for names in written(files, place) for name in names.split()}


def families():
    """Each code that is put together, with what can follow its fixed start.

    The names are read from the code that gives them, so a sentence cannot outlive its use.
    """
    levels, kinds = range(1, len(LEVELS) + 1), get_args(typed.Kind)
    subjects = written("web/storage/*.js", r'new Store\([^,]*,\s*("\w+")')
    subjects |= written("web/storage/*.js", r'new Records\([^;]*,\s*("\w+"),?\s*\);')
    causes = written("web/storage/store.js", r"#error\(.*")
    return {
        "{}.{}": [
            *(f"{noun}.{side}" for noun in ("man", "king") for side in ("black", "white", "red")),
            *(f"reason.{reason.value}" for reason in DRAWS),
        ],
        "analysis.copied.{}": written("web/widgets/analysis/*.js", r'#copy\(.*, ("\w+")\)'),
        "analysis.sign.{}": {name for each in _MEANINGS.values() for name in each.split(":")},
        "analysis.value.{}": written("engine/analysis.py", r"result: Literal.*"),
        "class.group.{}": ["lesson", *IN_SETS],
        "class.mark.{}": MARKS,
        "class.outcome.{}": OUTCOMES,
        "count.{}": range(2, 10),
        "goal.{}": get_args(goal.Kind),
        "guess.verdict.{}": written("blocks/game/verdicts.py", r'(?:return|else) "\w+"')
        | written("web/widgets/guess/game.js", r'return (?:guess \? .*|"\w+";)'),
        "html.{}.{}": [
            *(f"difficulty.{name}" for name in written("puzzles/rating.py", r"return .*")),
            *(f"theme.{name}" for name in written("puzzles/themes.py", r"return .*")),
        ],
        "html.about.{}": levels,
        "html.basis.{}": get_args(problem.Basis),
        "html.choice.{}": listed("blocks/**/*.py", r'choices\(words, [^)]*|orders = "\w.*'),
        "html.column.{}": written("blocks/library/*.py", r"for column in \(.*"),
        "html.do.{}": listed("**/*.py", r"\brow\(\s*words,[^)]*"),
        "html.field.{}": written("**/*.py", r"(?:select|segments)\(words, [^,]*")
        | written("blocks/puzzles/write.py", r'("\w+"): .*names_of'),
        "html.idle.{}": written(
            "**/*.py", r'(?:\bboard_html\(.*(?:, |use=)|use(?:: str)? = )(["\']\w+["\'])'
        ),
        "html.insert.{}": FENCES.keys() - {"checkers-editor"},
        "html.mark.{}": range(len(_MARKS)),
        "html.opening.{}": LINES,
        "html.order.{}": written("blocks/library/*.py", r"for order in .*") | {"black", "white"},
        "html.step.{}": _STEPS,
        "html.typed.{}": kinds,
        "html.view.{}": written("blocks/library/*.py", r"_VIEWS = .*"),
        "lines.count.{}": (
            standings := written("web/widgets/shared/line-map.js", "STANDINGS = .*")
        ),
        "lines.is.{}": standings,
        "lines.last.{}": written("web/widgets/shared/trainer.js", r'this\.begin\("\w+"'),
        "match.advice.{}": written("web/learner/game-history.js", r"const advice = .*"),
        "match.level.{}": levels,
        "match.verdict.{}": written(
            "web/learner/game-history.js", r'return (?:winner .*\? )?("\w+".*)'
        ),
        "offline.{}": written("web/service-worker/messages.d.ts", r"reason: .*"),
        "outcome.{}": [reason.value for reason in set(Reason) - DRAWS],
        "play.mistake.{}": written("teaching/coach.py", r'(?:harm =|else) "\w+"\s'),
        "progress.count.{}": written("web/storage/backup.js", r'noun: "\w+"'),
        "progress.tile.{}": written("web/widgets/progress/*.js", r'\[\s*("\w+"),\s+[a-z]'),
        "puzzles.entry.{}": ["new", "right", "wrong"],
        "python.{}": written("web/rules/worker.js", r'fail\(\s*(?:"[\w-]+"|!.*)'),
        "quiz.give.{}": ["choice", *kinds],
        "refusal.{}": ["unlisted", *(refusal.slug for refusal in Refusal)],
        "side.{}": ["black", "white", "red"],
        # A file is only ever parsed, so it cannot be blocked or full.
        "store.{}.{}": {f"{cause}.{subject}" for cause in causes for subject in subjects}
        - {"blocked.file", "full.file"},
        "tool.{}": written("web/**/*.js", r'toolbar\.add\("\w+"|named\(this.*|\.addLinks\(.*'),
        "variant.{}": VARIANTS,
        "verdict.{}": written("exercise/refutation.py", r"(?s)_REASONS = .*?\n\)"),
    }


def test_every_code_has_a_sentence_and_every_sentence_a_use():
    codes, text = catalogue().entries.keys(), source("**/*.py", "web/**/*.js")
    templates = re.findall(r"""["'`]([a-z.{}]+)(?=["'`])""", re.sub(r"\$?\{[^{}]*\}", "{}", text))
    asked = set()
    for template, names in families().items():
        assert template in templates
        asked.update(f"{template.partition('{')[0]}{name}" for name in names)
    asked.update(re.findall(r"""\b(?:words|phrase|saying)\(\s*["']([\w.-]+)["']""", text))
    assert sorted(asked - codes) == []
    unused = [code for code in codes - asked if f'"{code}"' not in text and f"'{code}'" not in text]
    assert sorted(unused) == []
