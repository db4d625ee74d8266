"""Discord's limits on what a message holds and how often it may be sent."""

import time
from dataclasses import dataclass

from tests.platforms.discord.standin.world import Refusal

RATES = {
    "send": (5, 5.0),
    "edit": (5, 5.0),
    "delete": (5, 1.0),
    "react": (1, 0.25),
    "global": (50, 1.0),
}
HASTE = 250
"""How much faster time runs for a client that waits out a full bucket."""


def check_message(body, files):
    buttons = [button for row in body.get("components") or () for button in row["components"]]
    ids = [button["custom_id"] for button in buttons if "custom_id" in button]
    problems = {
        "content over 2000": len((body.get("content") or "").encode("utf-16-le")) > 2 * 2000,
        "over five rows": len(body.get("components") or ()) > 5,
        "a repeated custom_id": len(ids) != len(set(ids)),
        "a relative link": any(not b.get("url", "http").startswith("http") for b in buttons),
    }
    for problem, found in problems.items():
        if found:
            raise Refusal(400, 50035, f"Invalid Form Body: {problem}")
    if any(len(data) > 10 * 1024 * 1024 for data in files):
        raise Refusal(413, 40005, "Request entity too large")
    if not (body.get("content") or "").strip() and not files:
        raise Refusal(400, 50006, "Cannot send an empty message")


@dataclass
class Bucket:
    left: int
    ends: float
    waited_out: float = float("inf")
    """The real time by which a client has waited for as long as it was told to."""


class Rates:
    """Buckets on the game's clock, to which the time that the client has waited is added."""

    def __init__(self, clock):
        self._clock = clock
        self._waited = 0.0
        self._buckets = {}

    def spend(self, kind, channel_id):
        """Count a request, and return the headers that announce what is left."""
        limit, seconds = RATES[kind]
        bucket = self._buckets.get((kind, channel_id))
        if bucket and time.monotonic() >= bucket.waited_out:
            self._waited += max(0, bucket.ends - self.now())
            bucket = None
        if not bucket or self.now() >= bucket.ends:
            bucket = self._buckets[kind, channel_id] = Bucket(limit, self.now() + seconds)
        wait = (bucket.ends - self.now()) / HASTE
        if bucket.left == 0:
            raise flood(wait)
        bucket.left -= 1
        if bucket.left == 0:
            bucket.waited_out = time.monotonic() + wait
        return {
            "X-RateLimit-Bucket": kind,
            "X-RateLimit-Limit": str(limit),
            "X-RateLimit-Remaining": str(bucket.left),
            "X-RateLimit-Reset-After": f"{wait + 0.001:.4f}",
        }

    def now(self):
        return self._clock() + self._waited


def flood(seconds):
    return Refusal(429, 0, "You are being rate limited.", retry_after=seconds)
