"""Questions in a player's own words."""

import json
from functools import cache

import pytest

from casus import Game, InputError
from casus.cli import main
from casus.packs.sources import bundled_names
from casus.table.live_game import LiveGame
from casus.views.asking.meaning import understand
from casus.views.asking.printed import printed_sentences
from casus.views.asking.ranking import chances
from casus.views.asking.search import clause_index
from casus.views.cross_reference import cross_reference
from weighing.fitting import fit
from weighing.labelled import PINNED, read_questions

CLUB = """
sort(house). house(red; blue).
sort(town). town(oakford; elmstead).
alias(oakford, "Ford of Oaks").
alias(besiege, "lay siege to").
%: {1} besieges {2}.
move(besiege(house, town)).
%: {1} pays {2} {3} gold.
move(pay(house, house, number(1,5))).
%: Who holds {1}
stored(lord(town), or_none(house), none).
%: Gold in the chest of {1}
stored(gold(house), number(0,9), 4).
%: The strength of the walls of {1}
board(walls(town), number(0,3)).
%! siege.1  A house may lay siege to a town that it does not hold, and takes it.
permit(besiege(House, Town), "siege.1") :- house(House), town(Town), not is(lord(Town), House).
effect(lord(Town), House, "siege.1") :- does(besiege(House, Town)).
%! tribute.1  A house may pay another.
permit(pay(House, Other, N), "tribute.1") :- house(House), house(Other), House != Other, N = 1..5.
"""


QUESTIONS = read_questions(PINNED)
fresh = cache(LiveGame.new)


def reading(game, question, wanted):
    """What the question was taken for, in the words of questions.txt."""
    meaning = understand(game, question)
    if meaning.line or meaning.key:
        return meaning.key or game.can(meaning.line).move
    found = any(f"about {clause}".startswith(wanted) for clause in meaning.clauses[:3])
    return wanted if found and not meaning.choices else "doubt"


@pytest.mark.parametrize("pack", QUESTIONS)
def test_questions_get_their_answers(pack, make_pack):
    game = fresh(make_pack(CLUB, extends=()) if pack == "club" else pack)
    wanted = {question: answer for question, [answer] in QUESTIONS[pack].items()}
    assert {question: reading(game, question, answer) for question, answer in wanted.items()} == wanted


def instances(shape):
    """Every term of a shape, with two numbers wherever it takes any."""
    slots = [slot._replace(members=[slot.low, slot.high]) if slot.numeric else slot for slot in shape.slots]
    return list(shape._replace(slots=slots).instances())


@pytest.mark.long
def test_every_printed_sentence_is_read_back():
    seen, misread = set(), {}
    for game in map(fresh, bundled_names()):
        vocabulary, writer, printed = game.rulebook.vocabulary, game.writer, printed_sentences(game.rulebook)
        for shape in (shape for shape in vocabulary.shapes if shape.kind in ("move", "board", "stored", "derived")):
            is_move = shape.kind == "move"
            # Both orders of a symmetric key are one term.
            terms = dict.fromkeys(term if is_move else vocabulary.canonical(term) for term in instances(shape))
            for number, term in enumerate(terms):
                sentence = (writer.describe_move if is_move else writer.describe_key)(term)
                if number == 0 or not shape.text:
                    meaning = understand(game, sentence)
                    right = meaning.line == writer.move(term) if is_move else meaning.key == writer.key(term)
                else:
                    # This is the first thing that `understand` tries. Packs share most sentences of their base.
                    right = sentence in seen or [read for _, read in printed.read(sentence)] == [term]
                seen.add(sentence)
                misread |= {} if right else {shape.name: sentence}
    assert len(seen) > 10_000
    assert not misread


def test_ask_gives_the_verdict_the_value_the_clauses_or_choices(make_pack):
    game = Game.new(make_pack(CLUB, extends=()))
    game.do("red besiege oakford")
    before = game.dumps()
    move = game.ask("can Red besiege Oakford?")
    assert (move.move, move.verdict, move.key) == ("red besiege oakford", "illegal", None)
    assert move.text == "Read as: Red besieges Oakford."
    value = game.ask("who holds Oakford?")
    assert (value.key, value.value, value.reasons[0].clause) == ("lord oakford", "red", "siege.1")
    assert [clause.id for clause in game.ask("tribute").clauses] == ["tribute.1"]
    doubt = game.ask("can Blue besiege?")
    assert (doubt.move, doubt.key) == (None, None)
    assert sorted(doubt.choices) == ["blue besiege elmstead", "blue besiege oakford"]
    assert game.ask("Blue besieges Elmstead, roll").move == "blue besiege elmstead"
    assert game.dumps() == before


@pytest.mark.parametrize(
    ("question", "note"),
    [
        ("can Red besiege Oakford quickly?", "Passed over: 'quickly'."),
        ("can Red besiege Oakfrod?", "Took 'oakfrod' for 'oakford'."),
        ("Blue is away, so can Red besiege Oakford?", "The answer is for the game as it is recorded."),
    ],
)
def test_a_reading_owns_up_to_what_it_left_out(make_pack, question, note):
    reply = Game.new(make_pack(CLUB, extends=())).ask(question)
    assert reply.text == f"Read as: Red besieges Oakford. {note}"


@pytest.mark.parametrize(
    ("question", "part"),
    [
        ("Can Germany declare war?", "germany declare-war "),
        ("Can I declare war?", " declare-war "),
        ("Who controls it?", "control "),
    ],
)
def test_a_question_that_leaves_much_open_gets_choices(question, part):
    choices = understand(fresh("wif1936"), question).choices
    assert len(choices) > 2
    assert all(part in choice for choice in choices[:3])


def test_the_power_after_i_is_not_taken_for_the_actor():
    meaning = understand(fresh("wif1936"), "I hold Nice as Italy, can I make France accept peace?")
    assert "italy enforce-peace france" in (meaning.line, *meaning.choices)


@pytest.mark.parametrize(
    ("question", "status", "fields"),
    [
        ("can Blue besiege Oakford?", 0, {"move": "blue besiege oakford", "verdict": "legal"}),
        ("can Blue pay Blue 2 gold?", 1, {"move": "blue pay blue 2", "verdict": "illegal"}),
        ("how much gold has Red", 0, {"key": "gold red", "value": 4}),
        ("tribute", 0, {"clauses": [{"id": "tribute.1", "text": "A house may pay another."}]}),
        ("how much gold", 2, {"choices": ["gold red", "gold blue"]}),
    ],
)
def test_the_command(make_pack, tmp_path, capsys, question, status, fields):
    Game.new(make_pack(CLUB, extends=())).save(path := tmp_path / "game.casus")
    assert main(["ask", question, "-g", str(path), "--json"]) == status
    document = json.loads(capsys.readouterr().out)
    assert document.items() >= fields.items()
    assert {"move", "key", "choices"} & document.keys() == {"move", "key", "choices"} & fields.keys()
    assert main(["ask", *question.split(), "-g", str(path)]) == status
    assert document["text"] in capsys.readouterr().out


@pytest.mark.parametrize(
    "nonsense", ["", " ?! ", "purple monkey dishwasher", "x " * 5000, "\0\ud800", "9" * 200, "1/0"]
)
def test_nonsense_gets_examples_that_can_be_asked(nonsense):
    game = fresh("aa1914")
    meaning = understand(game, nonsense)
    assert (meaning.line, meaning.key, meaning.clauses) == (None, None, ())
    assert len(meaning.text) < 200
    examples = [understand(game, example) for example in meaning.choices]
    assert [bool(examples[0].line), bool(examples[1].key), bool(examples[2].clauses)] == [True] * 3


def test_a_search_finds_a_move_and_its_consequences_in_any_spelling():
    book = fresh("wif1936").rulebook
    search = clause_index(book).search
    found = search("France militarizes the Rhineland")
    assert found == search("france militarises the rhineland?")
    assert all(clause.startswith("rhineland.") for clause in found[:8])
    game = fresh("wif1936").copy()
    played = game.do("force france militarize rhineland")
    assert {clause for write in played[0].happenings[0].writes for clause in write.clauses} <= set(found)
    assert any("Maginot" in book.clauses[clause].text for clause in found)
    assert "Maginot" in book.clauses[search("Maginot?")[0]].text
    quoted = search("\N{LEFT DOUBLE QUOTATION MARK}neutral Austria\N{RIGHT DOUBLE QUOTATION MARK}")
    assert "austria.10" in quoted
    assert all("neutral Austria" in book.clauses[clause].text for clause in quoted)
    assert search("Austria.10") == ["austria.10"]


@pytest.mark.parametrize("words", ['siege"', "siege*", "NOT siege", "siege AND (", "^siege", "{siege}: -", '""siege'])
def test_search_words_are_never_the_query_language(make_pack, words):
    assert clause_index(fresh(make_pack(CLUB, extends=())).rulebook).search(words) == ["siege.1"]


def test_a_clause_says_whether_it_holds_now():
    game = fresh("wif1936").copy()

    def standing(clause):
        return cross_reference(game.rulebook).standing(game.position, clause)

    assert standing("memel.2")[:2] == ("holds now", [(True, "claim(germany,memel)")])
    assert standing("austria.10").word == "may hold"
    assert standing("rhineland.3").word == "holds now"
    game.do("germany militarize rhineland")
    assert standing("rhineland.3").word == "not now"


def test_a_trial_reading_leaves_the_cure_in_later_errors(make_pack):
    game = Game.new(make_pack(CLUB, extends=()))
    game.ask("Red storms Oakford")
    with pytest.raises(InputError, match="Did you mean oakford"):
        game.can("red besiege oakfrod")


def test_the_fit_favours_the_sign_of_the_right_reading():
    rivals = [{"often right": 1}, {"seldom right": 1}]
    weights = fit([(rivals, [True, False])] * 90 + [(rivals, [False, True])] * 10)
    assert chances(weights, rivals)[0] == pytest.approx(0.9, abs=0.05)


def test_a_misspelt_verb_is_offered_its_cure_and_not_taken_for_a_topic():
    meaning = understand(fresh("wif1936"), "germany clam austria")
    assert (meaning.line, meaning.choices) == (None, ["germany claim austria"])
