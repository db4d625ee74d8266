"""Which failures are waited out."""

import httpx
import pytest
from telegram.error import BadRequest, NetworkError, TimedOut

from bot.platforms.telegram.budget import Budget
from bot.platforms.telegram.courier import Courier
from tests.platforms.telegram.standin.flood import Timeline


@pytest.mark.parametrize(
    ("error", "cause", "patience"),
    [
        (NetworkError("No route"), httpx.ConnectError(""), 300),
        (NetworkError("Hung up"), httpx.RemoteProtocolError(""), 300),
        (NetworkError("Bad Gateway (502)"), None, 300),
        (TimedOut(), httpx.ReadTimeout(""), 0),
        (NetworkError("Request Entity Too Large (413)"), None, 0),
        (BadRequest("Chat not found"), None, 0),
    ],
)
async def test_only_an_outage_is_waited_out_and_not_for_ever(error, cause, patience):
    time = Timeline(lambda: 0)

    async def request():
        raise error from cause

    with pytest.raises(NetworkError):
        await Courier(Budget(time.now, time.sleep)).insist(request)
    assert time.now() == patience
