"""A fence's options, with their faults on the lines of the page."""

from __future__ import annotations

from collections.abc import Container, Iterable, Mapping
from dataclasses import replace

from checkers_rules.reading import Reading, options
from checkers_rules.reading.fences import Fence
from checkers_rules.reading.values import Reader

from ..faults import BlockError, Fault, cited, faults_in


class Options(options.Options):
    """The options of `fence`. Any fault in them is raised."""

    def __init__(
        self, fence: Fence, readers: Mapping[str, Reader], barred: Container[int] = ()
    ) -> None:
        super().__init__(fence.body, readers, barred)
        self.fence = fence
        faults = faults_in(Reading(flaws=self.flaws), fence.line(0))
        if fence.options:
            cause = f"unknown fence option {cited(fence.options)}"
            faults.insert(
                0, Fault(fence.start, f"{cause}; options go inside, as name: value lines")
            )
        if faults:
            raise BlockError(*faults)

    def line(self, name: str) -> int:
        """The line of the page that holds option `name`."""
        return self.fence.line(self.lines[name])

    def error(self, name: str, cause: str) -> BlockError:
        """An error on the line of option `name`."""
        return BlockError(Fault(self.line(name), f"{name}: {cause}"))

    def left_out(self, faults: Iterable[Fault]) -> tuple[Fault, ...]:
        """The `faults` of the records that a block leaves out, as `on_fault` has them reported."""
        return tuple(replace(fault, skipped=self.get("on_fault", False)) for fault in faults)


def check_empty(fence: Fence) -> None:
    if fence.text.strip() or fence.options:
        raise BlockError(Fault(fence.start, "this block takes no content"))
