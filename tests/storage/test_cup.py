from storage import chats, ledger, members
from tests.storage.books import DAY, NOON, Books, week


def test_a_house_scores_its_top_five_players(books):
    for points in range(1, 8):
        books.join(f"lion{points}", "Gryffindor")
        books.pay(f"lion{points}", points)
    books.join("skull", "Death Eater")
    books.pay("skull", 2)
    books.join("owl", "Ravenclaw")
    books.pay("owl", 0)
    assert books.cup() == {"Gryffindor": 3 + 4 + 5 + 6 + 7, "Death Eater": 2}
    assert books.cup(1) == {}


def test_points_stay_with_the_house_that_they_were_earned_for(books):
    books.join("otter", "Hufflepuff")
    books.pay("otter", 10)
    books.join("otter", "Slytherin")
    books.pay("otter", 3)
    assert books.cup() == {"Hufflepuff": 10, "Slytherin": 3}
    assert books.board(0) == {"otter": 13}


def test_unsorted_points_go_to_the_first_house_of_that_week(books):
    books.pay("otter", 50, day=6)
    books.pay("otter", 10, day=7)
    assert books.cup(1) == {}
    books.join("otter", "Ravenclaw", 1)
    books.join("otter", "Slytherin", 1)
    assert books.cup(0) == {}
    assert books.cup(1) == {"Ravenclaw": 10}


def test_changing_house_does_not_renew_the_days_twenty_rounds(books):
    books.join("otter", "Hufflepuff")
    for number in range(20):
        books.pay("otter", 5, round_id=f"early-{number}")
    books.join("otter", "Slytherin")
    books.pay("otter", 5)
    books.pay("otter", 5)
    assert books.cup() == {"Hufflepuff": 100}
    books.run(ledger.void_round, books.id, "early-3")
    assert books.cup() == {"Hufflepuff": 95, "Slytherin": 5}


def test_a_ban_hides_a_players_points_in_that_chat_until_it_is_lifted(books, database):
    other = Books(database, "other")
    for chat in (books, other):
        chat.join("troll", "Slytherin")
        chat.pay("troll", 10)
    books.ban("troll")
    assert books.board() == books.board(0) == books.cup() == {}
    assert other.board() == {"troll": 10}
    books.run(members.lift_ban, books.id, "troll")
    assert books.cup() == {"Slytherin": 10}


def test_a_week_is_crowned_once_where_the_chat_last_played(books, run):
    end = NOON + 7 * DAY
    run(chats.plan_crowning, books.id, "general", week(0), end)
    run(chats.plan_crowning, books.id, "games", week(0), end)
    run(chats.plan_crowning, books.id, "general", week(1), end + 7 * DAY)
    assert run(chats.take_due_crownings, ["test"], end - 1) == []
    assert run(chats.take_due_crownings, ["another platform"], end) == []
    [crowning] = run(chats.take_due_crownings, ["test"], end)
    assert (crowning.chat.id, crowning.channel, crowning.week) == (books.id, "games", week(0))
    assert run(chats.take_due_crownings, ["test"], end) == []
