"""A fence's options, with their faults on the lines of the page."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from checkers_rules import CheckersError
from checkers_rules.reading import Reading, options
from checkers_rules.reading.fences import Fence
from checkers_rules.reading.setup import flaws_of
from checkers_rules.reading.values import Reader

from ..faults import BlockError, Fault, cited, faults_in


class Options(options.Options):
    """The options of `fence`. Any fault in them is raised."""

    def __init__(
        self, fence: Fence, readers: Mapping[str, Reader], barred: Container[int] = ()
    ) -> None:
        super().__init__(fence.body, readers, barred, fence.variant)
        self.fence = fence
        flaws = flaws_of(self) if "fen" in readers else self.flaws
        faults = faults_in(Reading(flaws=flaws), fence.line(0))
        if fence.options:
            advice = "options go inside, as name: value lines"
            cause = f"unknown fence option {cited(fence.options)}; {advice}"
            faults.insert(0, Fault(fence.start, cause))
        if faults:
            raise BlockError(*faults)

    def among(self, names: Iterable[str]) -> dict[str, Any]:
        """The value of each of the `names` that is given."""
        return {name: self.values[name] for name in names if name in self.values}

    def line(self, name: str) -> int:
        """The line of the page that holds option `name`."""
        return self.fence.line(self.lines[name])

    def error(self, name: str, cause: str) -> BlockError:
        """An error on the line of option `name`."""
        return BlockError(Fault(self.line(name), f"{name}: {cause}"))

    @contextmanager
    def blaming(self, name: str) -> Iterator[None]:
        """Whatever the rules refuse meanwhile is an `error` of option `name`."""
        try:
            yield
        except CheckersError as error:
            raise self.error(name, str(error)) from error

    def left_out(self, faults: Iterable[Fault]) -> tuple[Fault, ...]:
        """The `faults` of the records that a block leaves out, as `on_fault` has them reported."""
        return tuple(replace(fault, skipped=self.get("on_fault", False)) for fault in faults)
