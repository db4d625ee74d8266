from bot.platforms.recent import Recent


def test_an_entry_lasts_from_when_it_was_last_put(clock):
    recent = Recent(clock, 10)
    for key in "aba":
        recent.put(key, key.upper())
        clock.now += 4
    clock.now += 2
    assert (recent.get("b"), recent.pop("a"), recent.get("a")) == (None, "A", None)


def test_the_oldest_entry_makes_room():
    recent = Recent(most=2)
    for key in "abac":
        recent.put(key, key.upper())
    assert [recent.get(key) for key in "abc"] == ["A", None, "C"]
