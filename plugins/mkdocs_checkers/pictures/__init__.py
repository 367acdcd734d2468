"""A position as SVG, PNG or GIF."""
