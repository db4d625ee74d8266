"""A second opinion, from a simulated Discord that others wrote."""

import asyncio
from contextlib import asynccontextmanager

import simcord

from bot.game.chat import Ask, Attachment, Button, Call, Say
from bot.platforms.discord import DiscordPlatform
from bot.platforms.discord.commands import sync_commands
from tests.platforms.discord.scripted import saying

CARD = saying("A lion.", attachment=Attachment(b"card", "card.png", "A lion"))


@asynccontextmanager
async def simulated(game):
    client = DiscordPlatform(game, "unused").client
    async with simcord.run(client) as env:
        await sync_commands(client, client.application_id, game)
        guild = env.create_guild()
        yield env, guild.add_member(env.create_user("otter")), guild.create_text_channel("general")


async def test_a_slash_command_with_a_picture_gets_a_card(scripted):
    scripted.answer_with(CARD)
    async with simulated(scripted) as (_, otter, channel):
        result = await otter.slash(channel, "look", picture=("doodle.png", b"lion"))
        assert await scripted.requests[0].upload.read() == b"lion"
        assert (result.response.content, result.ephemeral) == ("A lion.", False)
        assert result.response.attachments[0].description == "A lion"


async def test_a_right_click_sees_what_a_missing_intent_hides(scripted):
    async with simulated(scripted) as (_, otter, channel):
        picture = await otter.send(channel, "look", attachments=[("doodle.png", b"lion")])
        await otter.context_menu(channel, "Ask the hat", picture)
        blanked, clicked = scripted.requests
        assert (blanked.action, blanked.upload) == (Say("", addressed=False), None)
        assert (clicked.action, await clicked.upload.read()) == (Call("look"), b"lion")


async def test_a_button_opens_a_form_whose_answer_updates_the_message(scripted):
    scripted.answer_with(saying("Guess!", buttons=[[Button("Guess", "g", asks=Ask.TEXT)]]))
    async with simulated(scripted) as (_, otter, channel):
        question = (await otter.slash(channel, "play")).response
        scripted.script = lambda responder: responder.update(saying("Solved."))
        await otter.submit_modal(await otter.click(question, label="Guess"), {"text": "cat"})
        assert scripted.requests[1].action.text == "cat"
        assert channel.last_message.content == "Solved."


async def test_a_secret_that_takes_15_seconds_stays_private(scripted):
    async def slowly(responder):
        await asyncio.sleep(15)
        await responder.reply(saying("walrus", private=True))

    scripted.script = slowly
    async with simulated(scripted) as (env, otter, channel):
        result = await otter.slash(channel, "play")
        await env.advance_time(2)
        assert (result.deferred, result.ephemeral) == (True, False)
        await env.advance_time(13)
        assert [(each.content, each.ephemeral) for each in result.followups] == [("walrus", True)]
