"""Checks the secret that a caller offers."""

import hmac


def is_secret(offered: str, secret: str) -> bool:
    """The time that this takes gives nothing away. `compare_digest` raises for other text."""
    return offered.isascii() and hmac.compare_digest(offered, secret)
