"""A request is repeated only if it never left."""

import httpx
import pytest
from telegram.error import NetworkError

from bot.platforms.telegram.budget import Budget
from bot.platforms.telegram.courier import Courier
from tests.platforms.telegram.standin.flood import Timeline


@pytest.mark.parametrize(("cause", "tries"), [(httpx.ConnectError, 4), (httpx.ReadTimeout, 1)])
async def test_only_a_failure_to_connect_is_tried_again(cause, tries):
    time, attempts = Timeline(lambda: 0), []

    async def request():
        attempts.append(time.now())
        raise NetworkError("No answer") from cause("No answer")

    with pytest.raises(NetworkError):
        await Courier(Budget(time.now, time.sleep)).insist(request)
    assert attempts == [0, 1, 4, 14][:tries]
