"""The host in a reader's browser. `web/widgets/shared/compiler.js` puts requests to it."""

from __future__ import annotations

import json
from base64 import b64decode
from collections.abc import Iterator, Mapping
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Any

from checkers_rules import protocol
from checkers_rules.variants import variant_named

from ...blocks.files import GivenFiles
from ...locales.files import Source
from ...publish.portable import Kit
from ...settings import Settings
from .dropped import dropped
from .lesson import compile_lesson, lesson_file
from .proving import HurriedProver, PatientProver

_CATALOGUES = Path(__file__).parents[3] / "catalogues.json"
"""The site's own, which `publish/pyodide/compiler.py` puts here."""
_prover, _patient = HurriedProver(), PatientProver()


def work(request: str) -> Iterator[str]:
    """As `checkers_rules.protocol.work`."""
    return protocol.work(request, lambda: [_OPERATIONS])


def _compile(
    text: str, files: Mapping[str, str], options: Mapping[str, Any], answers: Mapping[str, str]
) -> dict[str, object]:
    """A lesson as far as it is proved, with the `questions` whose `answers` it still needs."""
    for name, told in answers.items():
        _prover.learn(name, told)
    _prover.left, _prover.kept_waiting = {}, False
    settings = _settings(**options)
    html, faults, kinds, is_test = compile_lesson(text, _files(files), settings, _prover)
    counted = [asdict(fault) | {"line": fault.line + 1} for fault in faults]
    # A test is not redrawn under a pupil's hand, so it would never get its solutions.
    whole = not (_prover.left if is_test else _prover.kept_waiting)
    slow = {"questions": _prover.left, "whole": whole}
    return {"html": html, "faults": counted, "kinds": kinds, **slow}


def _drop(name: str, content: str, variant: str) -> dict[str, object]:
    return dropped(name, b64decode(content), variant_named(variant))._asdict()


def _file(text: str, files: Mapping[str, str], options: Mapping[str, Any], kit: str) -> str:
    return lesson_file(text, _files(files), _settings(**options), Kit.read(kit), _patient)


def _files(encoded: Mapping[str, str]) -> GivenFiles:
    return GivenFiles({name: b64decode(content) for name, content in encoded.items()})


@cache
def _settings(**options: Any) -> Settings:
    own = json.loads(_CATALOGUES.read_bytes())
    return Settings(
        **options, own=tuple(Source(name, text.encode("latin-1")) for name, text in own)
    )


_OPERATIONS: Any = {"compile": _compile, "prove": _patient.answer, "file": _file, "drop": _drop}
