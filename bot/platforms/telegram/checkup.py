"""Checks the token and the bot's switches. It never polls, which would cut off a running game."""

from telegram.error import TelegramError

from bot.platforms.findings import Finding, Grade
from bot.platforms.telegram.client import PUBLIC_API, Client
from bot.platforms.telegram.platform import PRIVACY_OFF, PRIVACY_ON
from bot.platforms.telegram.polling import advice

_TO_HEAR_ALL = "To let it hear plain guesses, send /setprivacy to @BotFather and choose Disable."
_NO_GROUPS = (
    "The hat can't be added to groups: send /setjoingroups to @BotFather and choose Enable."
)


async def check(token: str, api: str | None, *, webhook: bool = False) -> list[Finding]:
    client = Client(token, api or PUBLIC_API)
    try:
        await client.initialize()
        hook = await client.get_webhook_info() if webhook else None
    except TelegramError as error:
        return [Finding(Grade.FIX, advice(error))]
    finally:
        await client.shutdown()
    hat = client.bot
    found = [Finding(Grade.OK, f"Telegram accepts the token of {hat.name}.")]
    if hat.can_read_all_group_messages:
        found.append(Finding(Grade.OK, PRIVACY_OFF))
    else:
        found.append(Finding(Grade.NOTE, f"{PRIVACY_ON} {_TO_HEAR_ALL}"))
    if hat.can_join_groups is False:
        found.append(Finding(Grade.NOTE, _NO_GROUPS))
    if hook and hook.pending_update_count and (reason := hook.last_error_message):
        fault = f"Telegram can't post updates ({reason}): let your proxy pass on {hook.url}"
        found.append(Finding(Grade.FIX, fault))
    return found
