"""The stand-in refuses what Telegram would, or the other tests would prove little."""

import pytest

from tests.platforms.telegram.standin import spec
from tests.platforms.telegram.standin.entities import parse_html
from tests.platforms.telegram.standin.flood import FloodControl, Timeline
from tests.platforms.telegram.standin.refusal import Refusal


@pytest.mark.usefixtures("shared")
def test_requests_are_held_against_the_spec():
    keyboard = {"inline_keyboard": [[{"text": 1}]]}
    assert spec.request_faults("sendMessage", {"chat_id": 1, "text": "Hi."}) == []
    assert spec.request_faults(
        "sendMessage", {"chat_id": 1, "hue": 2, "reply_markup": keyboard}
    ) == [
        "sendMessage.hue is unknown",
        "sendMessage.text is missing",
        "sendMessage.reply_markup.inline_keyboard[][].text is no String",
    ]


@pytest.mark.parametrize("markup", ["<test/>", "a < b", "<b>open", "<b><i>x</b></i>", "<br>"])
def test_bad_html_is_refused(markup):
    with pytest.raises(Refusal, match="can't parse entities"):
        parse_html(markup)


@pytest.mark.parametrize(
    ("chats", "gap"), [([5, 5], 0.9), ([-5] * 21, 2.9), (list(range(1, 32)), 0.03)]
)
def test_each_flood_limit_is_enforced(chats, gap):
    time = Timeline(lambda: 0)
    flood = FloodControl(time)
    for chat in chats[:-1]:
        flood.admit(chat, message=True)
        time.skip(gap)
    with pytest.raises(Refusal, match="Too Many Requests"):
        flood.admit(chats[-1], message=True)
