from cogs.ui.namesakes import told_apart


def test_only_names_that_look_alike_are_marked():
    people = [(1001, "Sasha"), (2002, "sasha\u200b"), (3003, "Ann")]
    assert told_apart(people, {1001: "alex"}) == ["Sasha (@alex)", "sasha (…2002)", "Ann"]


def test_names_that_differ_only_where_they_are_cut_off_and_ids_that_end_alike():
    long = "A" * 30
    assert len(set(told_apart([(110000, long + "x"), (220000, long + "y")]))) == 2
