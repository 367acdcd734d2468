"""The Pyodide runtime that a site serves: fetched, checked, trimmed, compiled and cached."""

from .assemble import Runtime, prepare
from .fault import RuntimeFault

__all__ = ["Runtime", "RuntimeFault", "prepare"]
