"""Our scripts as one classic script, for a disk, where modules and `fetch` are refused."""

from __future__ import annotations

import json
import zlib
from base64 import b64encode
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Self

from ..html.tags import encode

KIT = "portable.json"
"""The name of the `Kit` among the scripts."""


@dataclass(frozen=True)
class Kit:
    """The texts of the scripts and styles that need no server, by their names."""

    modules: Mapping[str, str]
    imports: Mapping[str, list[str]]
    """Those that each module may ask for, at once or later."""
    scripts: Mapping[str, str]
    sheets: Mapping[str, str]

    @classmethod
    def read(cls, text: str | bytes) -> Self:
        return cls(**json.loads(text))

    def reached(self, entries: Iterable[str]) -> list[str]:
        """The modules that `entries` need, with themselves."""
        names = [name for name in entries if name in self.modules]
        for name in names:
            names += [other for other in dict.fromkeys(self.imports[name]) if other not in names]
        return names

    def script(self, entries: Iterable[str]) -> str:
        """It runs those modules that its page names."""
        modules = ",".join(
            f'"{name}"(require,module,moduleUrl){{{self.modules[name]}}}'
            for name in self.reached(entries)
        )
        return f'"use strict";checkersPortable.modules={{{modules}}};{self.scripts["start.js"]}'


def files_script(files: Mapping[str, bytes]) -> str:
    """A script that hands `files` to `web/portable/files.js`."""
    packed = {name: b64encode(zlib.compress(each, 9)).decode() for name, each in files.items()}
    return f"Object.assign((self.checkersPortable??={{files:{{}}}}).files,{encode(packed)});"


def attachment_script(path: str, content: bytes) -> bytes:
    """For one file, by its `path` in our folder of assets."""
    return files_script({path.partition("/")[2]: content}).encode()
