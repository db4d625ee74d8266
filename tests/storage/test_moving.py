from storage import chats, drawings, matches, members
from storage.drawings import Drawing
from storage.moving import move_chat
from tests.storage.books import NOON, Books, everything


def show(books, drawing_id, message_id):
    books.run(drawings.save, Drawing(drawing_id, books.id, "otter", NOON))
    books.run(drawings.record_showing, [drawing_id], "general", message_id)


def test_scores_settings_and_the_live_round_move_once(books, run):
    books.pay("otter", 10)
    books.start("live")
    run(matches.set_stage, "live", "41", "drawing")
    run(chats.save_settings, books.id, {"rounds": 3})
    assert run(move_chat, "test", "group", "supergroup") == ["live"]

    moved = run(chats.find, "test", "supergroup")
    assert (moved.id, moved.settings) == (books.id, {"rounds": 3})
    assert run(chats.find_or_add, "test", "group") == moved
    assert run(matches.find, "live").stage_id is None
    assert books.board() == {"otter": 10}

    run(matches.set_stage, "live", "1", "drawing")
    before = run(everything)
    assert run(move_chat, "test", "group", "supergroup") == []
    assert run(move_chat, "test", "supergroup", "group") == []
    assert run(everything) == before


def test_a_chat_can_move_again(books, run):
    books.pay("otter", 10)
    run(move_chat, "test", "group", "second")
    run(move_chat, "test", "second", "third")
    run(move_chat, "test", "group", "second")
    assert run(chats.find, "test", "third").id == books.id
    assert books.board() == {"otter": 10}


def test_a_chat_that_never_played_has_nothing_to_move(run):
    assert run(move_chat, "test", "unknown", "new") == []
    assert run(chats.find, "test", "new") is None


def test_play_before_the_notice_is_kept(books, database, run):
    books.join("otter", "Ravenclaw")
    books.pay("otter", 10)
    books.start("old")
    show(books, "old art", "7")
    early = Books(database, "supergroup")
    early.pay("otter", 5)
    early.pay("badger", 3)
    early.pay("troll", 99)
    early.ban("troll")
    early.start("rival")
    early.start("elsewhere", "another topic")
    show(early, "new art", "2")

    assert sorted(run(move_chat, "test", "group", "supergroup")) == ["elsewhere", "old"]
    assert run(chats.find, "test", "supergroup").id == books.id
    assert books.board() == books.board(0) == {"otter": 15, "badger": 3}
    assert books.cup() == {"Ravenclaw": 15}
    assert run(members.banned, books.id) == {"troll"}
    assert run(drawings.shown_in, books.id, "general", "7") == {}
    assert run(drawings.shown_in, books.id, "general", "2") == {1: "new art"}
