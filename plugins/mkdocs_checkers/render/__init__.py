"""From typed blocks to HTML that is correct without JavaScript."""
