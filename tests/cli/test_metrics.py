from prometheus_client.parser import text_string_to_metric_families

from tests.cli.process import answer, in_room
from tests.play.pens import picture_of

TOKEN = "made-up-for-this-test"
BREAK_THE_CUP = """
from storage import boards
boards.cup = lambda *_: {}["wal" + "rus"]
"""


async def test_metrics_count_replies_queues_and_errors_for_their_own_secret_only(launch):
    hat = await launch(first=BREAK_THE_CUP, DOODLEHAT_METRICS_TOKEN=TOKEN)
    async with in_room(await hat.ready()) as owner:
        await answer(owner, picture=picture_of("sun"))
        await answer(owner, "/cup")
        http = owner.site.http
        for wrong in ({}, owner.headers, {"Authorization": "Bearer é"}):
            async with http.get("/metrics", headers=wrong) as response:
                assert response.status == 401
        async with http.get("/metrics", headers={"Authorization": f"Bearer {TOKEN}"}) as response:
            families = text_string_to_metric_families(await response.text())
    found = {
        (sample.name.removeprefix("doodlehat_"), *sample.labels.values()): sample.value
        for family in families
        for sample in family.samples
    }
    assert found["reply_seconds_count", "room", "upload"] == 1
    assert found["reply_seconds_count", "room", "/cup"] == 1
    assert found["reply_seconds_sum", "room", "upload"] > 0
    assert found["errors_total", "error", "game"] == 1
    assert found["queue_depth", "readers"] == found["refused_total", "readers"] == 0
    assert found["sockets",] == found["duty", "room"] == 1

    # The log says where the fault is, and nothing of what it was about.
    await hat.stop()
    assert "bot/game/commands/" in hat.err
    assert "KeyError\n" in hat.err
    assert "walrus" not in hat.err
