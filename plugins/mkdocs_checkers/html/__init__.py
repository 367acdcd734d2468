"""The HTML that blocks share. It is correct without JavaScript."""
