"""Buttons and their forms. A button's id says all about it, so it outlives the process."""

import re
from collections.abc import Sequence

import discord
from discord import ui

from bot.game.chat import Ask, Button
from bot.platforms.discord.lengths import shorten

LABEL_LENGTH = 80
TITLE_LENGTH = 45

_CUSTOM_ID = re.compile(rf"\d+:(private)?:({'|'.join(Ask)})?:(.*)", re.DOTALL)


def view_of(rows: Sequence[Sequence[Button]]) -> ui.View:
    view = ui.View(timeout=None)
    for row, buttons in enumerate(rows):
        for column, button in enumerate(buttons):
            view.add_item(_item(button, row, column))
    # discord.py keeps no view that has stopped.
    view.stop()
    return view


def _item(button: Button, row: int, column: int) -> ui.Button[ui.View]:
    label = shorten(button.label, LABEL_LENGTH)
    if button.url:
        return ui.Button(label=label, url=button.url, row=row)
    style = discord.ButtonStyle.primary if button.primary else discord.ButtonStyle.secondary
    # Ids must differ within a message, even where two buttons do the same.
    parts = f"{row}{column}", "private" if button.private else "", button.asks or "", button.data
    return ui.Button(label=label, custom_id=":".join(parts), style=style, row=row)


def pressed_button(custom_id: str, message: discord.Message | None) -> Button:
    """Rebuild a button from its id. An id that isn't ours is plain data, for the game to judge."""
    labels = {
        child.custom_id: child.label
        for row in (message.components if message else ())
        if isinstance(row, discord.ActionRow)
        for child in row.children
        if isinstance(child, discord.Button)
    }
    label = labels.get(custom_id) or "Answer"
    if not (match := _CUSTOM_ID.fullmatch(custom_id)):
        return Button(label, custom_id)
    private, asks, data = match.groups()
    return Button(label, data, private=bool(private), asks=Ask(asks) if asks else None)


def form_for(button: Button, custom_id: str) -> ui.Modal:
    """Make the form that a button asks for, which comes back under the button's own id."""
    form = ui.Modal(title=shorten(button.label, TITLE_LENGTH), custom_id=custom_id)
    if button.asks is Ask.PICTURE:
        form.add_item(ui.Label(text="Your picture", component=ui.FileUpload(custom_id="picture")))
    else:
        form.add_item(ui.Label(text="Your answer", component=ui.TextInput(custom_id="text")))
    form.stop()
    return form
