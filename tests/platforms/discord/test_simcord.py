"""A second opinion, from a simulated Discord that others wrote."""

import asyncio
from contextlib import asynccontextmanager

import simcord

from bot.game.chat import Ask, Attachment, Button, Call, Say
from bot.platforms.discord import DiscordPlatform
from bot.platforms.discord.commands import sync_commands
from tests.platforms.discord.scripted import saying
from tests.platforms.playing import PNG, assert_lion_card
from tests.play.pens import picture_of, word_in

CARD = saying("A lion.", attachment=Attachment(b"card", "card.png", "A lion"))


@asynccontextmanager
async def simulated(game):
    platform = DiscordPlatform(game, "unused")
    client = platform.shards[0].client
    game.attach(platform)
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


async def test_the_real_game_reads_a_doodle_by_every_way_in(game):
    doodle = "doodle.png", PNG
    async with simulated(game) as (env, otter, channel):
        await otter.slash(channel, "look", picture=doodle)
        await otter.send(channel, env.bot.user.mention, attachments=[doodle])
        await otter.context_menu(
            channel, "Sort this doodle", await otter.send(channel, attachments=[doodle])
        )
        cards = [message for message in channel.history() if message.author.bot]
        assert len(cards) == 3
        for card in cards:
            assert_lion_card(card.content, await card.attachments[0].read())


async def test_the_real_game_plays_a_turn_whose_word_only_the_drawer_sees(game, drawable, clock):
    async with simulated(game) as (env, otter, channel):
        heron = channel.guild.add_member(env.create_user("heron"))
        await otter.slash(channel, "play", mode="turns")
        await otter.click(channel.last_message, label="Start")
        choice = (await otter.click(channel.last_message, label="Draw")).response
        label = choice.components[0]["components"][0]["label"]
        await otter.click(choice, label=label)
        word, brief = word_in(label), channel.history(viewer=otter)
        (brief,) = [message for message in brief if word in message.content]
        form = await otter.click(brief, label="Send a picture")
        await otter.submit_modal(form, {"picture": (f"{word}.png", picture_of(word))})
        (stage,) = channel.history(viewer=heron)
        assert word not in stage.content + stage.attachments[0].filename
        await heron.slash(channel, "guess", word=word)
        await clock.advance(5)
        result = channel.history(viewer=heron)[-2].content
        assert (word in result.lower(), "heron" in result) == (True, True)
