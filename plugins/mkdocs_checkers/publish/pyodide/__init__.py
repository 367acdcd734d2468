"""The Pyodide runtime that a site serves: fetched, checked, trimmed, compiled and cached."""

from .assemble import Runtime, files_of_rules, prepare
from .fault import RuntimeFault
from .fetch import located

__all__ = ["Runtime", "RuntimeFault", "files_of_rules", "located", "prepare"]
