"""The Pyodide runtime that a site serves: fetched, checked, trimmed, compiled and cached."""

from .assemble import Runtime, prepare
from .fault import RuntimeFault
from .fetch import located

__all__ = ["Runtime", "RuntimeFault", "located", "prepare"]
