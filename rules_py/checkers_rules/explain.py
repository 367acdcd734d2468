"""The released path of `teaching.refusals`."""

from .teaching.refusals import LIGHT, Refusal, refuse_hop, refuse_touches

__all__ = ["LIGHT", "Refusal", "refuse_hop", "refuse_touches"]
