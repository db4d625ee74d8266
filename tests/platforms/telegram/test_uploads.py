"""The game gets the file that the sender meant, and only when it asks."""

import traceback

import pytest

from bot.game.chat import Call, UploadError
from tests.platforms.telegram.standin.server import TOKEN

PAST_THE_LIMIT = 20 * 1024 * 1024 + 1


async def test_each_kind_of_file_gives_something_that_can_be_read(write, telegram, otter):
    kinds = [
        telegram.photo(b"wanted"),
        telegram.document(b"wanted", "words.txt"),
        telegram.sticker(b"wanted"),
        telegram.sticker(b"webm", video=True, thumbnail=b"wanted"),
        telegram.sticker(b"tgs", vector=True, thumbnail=b"wanted"),
        telegram.video(b"wanted"),
        telegram.video_note(b"wanted"),
        telegram.animation(b"wanted", thumbnail=b"a smaller copy"),
    ]
    uploads = [(await write(telegram.direct(otter), otter, content=kind)).upload for kind in kinds]
    assert "getFile" not in telegram.calls
    for upload in uploads:
        assert (await upload.read(), upload.size, upload.borrowed) == (b"wanted", 6, False)
    assert [upload for upload in uploads if upload.animated] == uploads[-1:]


async def test_a_caption_is_a_command_about_its_own_picture(write, telegram, group, otter, badger):
    other = telegram.write(group, badger, content=telegram.photo(b"other"))
    request = await write(group, otter, "/look@DoodlehatBot", telegram.photo(b"own"), None, other)
    assert request.action == Call("look")
    assert await request.upload.read() == b"own"


@pytest.mark.parametrize("privacy", [False])
async def test_a_reply_borrows_only_anothers_picture(hat, write, telegram, group, otter, badger):
    picture = telegram.write(group, otter, content=telegram.photo(b"lion"))
    await hat.settle()
    for text in ("/look", "@DoodlehatBot"):
        for sender, borrowed in ((otter, False), (badger, True)):
            upload = (await write(group, sender, text, reply_to=picture)).upload
            assert (await upload.read(), upload.borrowed) == (b"lion", borrowed)
    assert (await write(group, badger, "nice", reply_to=picture)).upload is None


@pytest.mark.parametrize("declared", [True, False])
async def test_a_file_over_20_mb_is_refused(write, telegram, otter, refusals, declared):
    content = telegram.document(bytes(PAST_THE_LIMIT))
    if not declared:
        del content["document"]["file_size"]
    request = await write(telegram.direct(otter), otter, content=content)
    with pytest.raises(UploadError, match="over 20 MB"):
        await request.upload.read()
    assert bool(refusals()) is not declared


async def test_a_failed_download_does_not_give_the_token_away(write, telegram, otter, caplog):
    request = await write(telegram.direct(otter), otter, content=telegram.photo(b"lion"))
    telegram.mishaps["download"] = True
    with pytest.raises(UploadError, match="Send it again") as failure:
        await request.upload.read()
    assert "Could not fetch" in caplog.text
    told = "".join(traceback.format_exception(failure.value)) + caplog.text
    assert TOKEN.split(":")[1] not in told
