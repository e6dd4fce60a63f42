def test_plan_prints_lines_that_do_accepts(casus, game):
    game(rules="wie-ww1")
    run = casus("plan side italy = entente --by 1915")
    verdict, *lines = run.out.splitlines()
    assert (run.status, verdict.split()[0]) == (0, "found")
    assert "# Needs this roll." in lines[-1]
    assert [casus("do", line).status for line in lines] == [0] * len(lines)
    assert casus("get side italy --json").json["value"] == "entente"


def test_no_plan_is_status_1_and_a_bad_goal_is_2(casus, game):
    game(rules="wie-ww1")
    run = casus("plan --json", "side germany = entente", "side italy = entente")
    assert (run.status, run.json["status"], run.json["lines"]) == (1, "impossible", [])
    run = casus("plan", "side itly = entente")
    assert (run.status, "italy" in run.err) == (2, True)


def test_prove_answers_in_words_and_json(casus):
    assert "From 0 to 20" in casus("prove wie-ww1").out
    run = casus("prove wie-ww1 --json")
    assert run.status == 0
    assert all(each.keys() >= {"name", "status", "answer", "witnesses"} for each in run.json["properties"])


def test_a_refuted_property_is_status_1_with_its_witness(casus, make_pack):
    rules = 'property(calm, "Italy stays out."). property_fails(calm, side(italy)) :- is(side(italy), entente).'
    run = casus("prove", make_pack(rules, ["wie-ww1"]))
    assert (run.status, "roll-entry italy" in run.out) == (1, True)
