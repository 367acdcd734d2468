"""What a lesson points to. Its pictures come along, and its links lead to its site."""

from __future__ import annotations

import re
from base64 import b64encode
from collections.abc import Callable
from dataclasses import dataclass, field
from html import escape, unescape
from pathlib import PurePosixPath
from urllib.parse import unquote

from checkers_rules import CheckersError

from ...blocks.files import Files
from ...faults import Fault, cited, suggest

Links = Callable[[str], str]
"""The published address of what a link names by its path, or nothing if it has none."""

_PICTURES = {name: name for name in ("png", "jpeg", "gif", "webp", "avif", "bmp")}
_PICTURES |= {"jpg": "jpeg", "svg": "svg+xml"}
_ATTRIBUTE = re.compile(r"""([^\s"'=<>/]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]*)))?""")
_TAG = re.compile(r"""<!--.*?-->|<([a-z][\w-]*)((?:[^<>"']|"[^"]*"|'[^']*')*+)>""", re.I | re.S)
_REMOTE = re.compile(r"[a-z][a-z\d+.-]+:|//", re.IGNORECASE)
_LOADING = {"iframe", "script", "link", "video", "audio", "source", "track", "embed", "object"}


@dataclass
class References:
    files: Files
    links: Links | None
    source: str
    faults: list[Fault] = field(default_factory=list)

    def inlined(self, html: str) -> str:
        return _TAG.sub(self._tag, html)

    def _tag(self, found: re.Match[str]) -> str:
        name = (found[1] or "").lower()
        if name not in {"a", "img", *_LOADING}:
            return found[0]
        given = {
            key.lower(): unescape("".join(values)) for key, *values in _ATTRIBUTE.findall(found[2])
        }
        given.pop("srcset", None)
        if name == "a":
            return self._link(given) or found[0]
        if name == "img":
            return self._picture(given)
        address = given.get("src") or given.get("href") or given.get("data")
        if not address or address.startswith("data:"):
            return found[0]
        return f"{self._left_out(address, given.get('title', ''))}<{name} hidden>"

    def _link(self, given: dict[str, str]) -> str:
        href = given.pop("href", "")
        if not href or href[0] in "#?":
            return ""
        if goal := href if _REMOTE.match(href) else self.links and self.links(href):
            given |= {"href": goal, "target": "_blank"}  # A frame is no place for another site.
        return _written("a", given)

    def _picture(self, given: dict[str, str]) -> str:
        address = given.get("src", "")
        if _REMOTE.match(address) and not address.startswith("data:"):
            return self._left_out(address, given.get("alt", ""))
        try:
            return _written("img", given | {"src": self._packed(address)})
        except CheckersError as error:
            self._fault(address, str(error))
            return escape(given.get("alt", ""))

    def _packed(self, address: str) -> str:
        if address.startswith("data:"):
            return address
        file = self.files.find(unquote(re.split("[?#]", address)[0]))
        if (ending := PurePosixPath(file).suffix[1:].lower()) not in _PICTURES:
            remedy = suggest(ending, _PICTURES)
            raise CheckersError(f"{cited(address)} is no picture that a browser shows; {remedy}")
        return f"data:image/{_PICTURES[ending]};base64,{b64encode(self.files.read(file)).decode()}"

    def _left_out(self, address: str, label: str) -> str:
        cause = f"{cited(address)} is left out, because a single file loads nothing from elsewhere"
        self._fault(address, cause, advice=True)
        if not re.match("https?://", address):
            return escape(label)
        return f"{self._link({'href': address})}{escape(label or address)}</a>"

    def _fault(self, address: str, cause: str, advice: bool = False) -> None:
        line = self.source.count("\n", 0, max(self.source.find(address), 0))
        if (fault := Fault(line, cause, advice=advice)) not in self.faults:
            self.faults.append(fault)


def _written(name: str, attributes: dict[str, str]) -> str:
    listed = "".join(f' {key}="{escape(value)}"' for key, value in attributes.items())
    return f"<{name}{listed}>"
