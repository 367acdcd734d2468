"""From Markdown text to typed blocks. Nothing here knows about HTML."""
