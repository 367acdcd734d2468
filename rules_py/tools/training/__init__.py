"""Self-play and fitting, compiled by Numba. `tools.weights` runs them."""
