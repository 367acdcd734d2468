"""The option `folder`, which says which pages are a course's lessons."""

import posixpath

from checkers_rules.reading.fences import Fence

from ..faults import BlockError, Fault, cited
from .context import Context
from .options import Options


def lessons_folder(fence: Fence, context: Context) -> str:
    """How the paths of those pages start."""
    given = Options(fence, {"folder": str})
    if given.rest.strip():
        raise BlockError(Fault(fence.start, 'this block takes only the option "folder"'))
    written = given.get("folder", "").strip("\"'").replace("\\", "/")
    folder = posixpath.normpath(written.lstrip("/"))
    if folder.split("/")[0] == "..":
        raise given.error("folder", f"{cited(written)} lies outside the docs folder")
    with given.blaming("folder"):
        folder = folder if folder == "." else context.files.find_folder(folder)
    return "" if folder == "." else f"{folder}/"
