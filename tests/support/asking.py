"""Requests to the rules, as the browser's worker makes them."""

import json

from checkers_rules import protocol


def reply_to(**request):
    """The last message in reply."""
    *_, last = protocol.work(json.dumps(request))
    return json.loads(last)
