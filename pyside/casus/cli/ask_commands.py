"""The commands that ask about the position."""

from typing import Annotated

from casus.base.optional import only_if
from casus.base.terms import name_of
from casus.base.text import listed
from casus.cli import layout, session
from casus.cli.output import BOLD, DIM, Styled, counted, heading, say, say_json
from casus.cli.registry import BAD_INPUT, REFUSED, Argument, Option
from casus.cli.session import At, GameFile, Json
from casus.referee import values
from casus.referee.answers import LineAnswer, Reading, Reason
from casus.referee.consequences import shown
from casus.referee.verdicts import Verdict
from casus.table.live_game import LiveGame
from casus.views.documents import answer_document, value_text
from casus.views.ending import ending
from casus.views.moment import beyond_the_clock, moment_of
from casus.views.options import awaited, grouped_options, groups_of, options_document
from casus.views.reminders import for_now, reminders

_MOST_AWAITED = 3
Key = Annotated[list[str], Argument("KEY...", "Anything that has a value. casus pack words lists the keys.", "key")]


def status(
    keys: Annotated[bool, Option("--keys", "Name each line by its key, as get and set take it.")] = False,
    file: GameFile = None,
    at: At = None,
    as_json: Json = False,
) -> None:
    """Show the turn, whose move it is, what is owed, and the state of the game.

    $ casus status
    $ casus status --keys -g tuesday.casus
    """
    from casus.views.status import status as status_of

    game = session.load(file, at)
    view = status_of(game)
    if as_json:
        say_json(view)
        return
    say(Styled(view.text, BOLD), Styled(f"  (rules {' '.join(view.rules)})", DIM))
    if result := ending(game):
        heading("The game is over")
        _show_reading(game, result)
    layout.show_options(groups_of(game, view.owed))
    layout.show_parts(view.parts, keys)
    if view.rulings:
        heading("Rulings chosen")
        say(", ".join(f"{name} {choice}" for name, choice in view.rulings.items()), indent=2, hang=0)
    for title, clauses in () if result else for_now(game.position).items():
        _show_reminders(title, clauses)


def options(
    power: Annotated[list[str] | None, Argument("[POWER]", "Only this power's moves, in full.", "power")] = None,
    every: Annotated[bool, Option("-a --all", "Cut no list short.")] = False,
    file: GameFile = None,
    at: At = None,
    as_json: Json = False,
) -> None:
    """List every move that is not illegal.

    What is owed comes first, then what the house rules offer, then the ordinary moves of the game.

    $ casus options
    $ casus options POWER --json
    """
    game, actor = session.load(file, at), " ".join(power) if power else None
    if as_json:
        say_json(options_document(game, actor))
        return
    groups = grouped_options(game, actor)
    say(Styled(moment_of(game.position, game.writer).text, BOLD))
    layout.show_options(groups, every or actor is not None)
    say()
    if result := ending(game):
        say("The game is over.")
        _show_reading(game, result)
        return
    reasons, needs = awaited(game)
    if reasons:
        facts = [need.key for need in needs[:_MOST_AWAITED]] + only_if(len(needs) > _MOST_AWAITED, ["others"])
        clauses = layout.cited([reason.clause for reason in reasons])
        say(f"A report of {listed(facts)} could set off a rule that changes these options.", clauses)
    hint = "casus can MOVE gives the reasons, and what would follow." if groups else "No move is open now."
    step = "impulse" if game.rulebook.vocabulary.sides else "end-of-turn, or a turn line"
    say(
        Styled(
            hint
            + only_if(actor is None and all(group.kind != "owed" for group in groups), f" To go on: casus do {step}"),
            DIM,
        )
    )


def can(
    move: Annotated[list[str], Argument("MOVE...", "A move or a clock line.", "line")],
    file: GameFile = None,
    at: At = None,
    as_json: Json = False,
) -> int:
    """Say whether a move is legal, why, and what would follow.

    The exit status is 0 for legal or depends, and 1 for illegal or conflict.

    $ casus can POWER VERB OBJECT
    $ casus can end-of-turn
    """
    game, line = session.load(file, at), " ".join(move)
    answer = game.can(line)
    say_json(answer_document(answer, effects=True)) if as_json else _show_answer(game, answer)
    return _status_of(answer.verdict)


def _show_answer(game: LiveGame, answer: LineAnswer) -> None:
    from casus.views.preview import surroundings
    from casus.views.refusals import telling_reasons

    say(Styled(answer.move, BOLD), ": ", layout.verdict_word(answer.verdict), only_if(answer.must, ", and owed now"))
    layout.show_reasons(telling_reasons(answer, game.rulebook))
    layout.show_needs(answer.needs)
    around = surroundings(game, answer)
    old = [f"{report.text}: {report.shown}, reported {report.age}." for report in around.reports if report.old]
    effects = beyond_the_clock(answer.effects)
    dice = [each for roll in around.rolls for each in roll.sentences([effect.key for effect in effects])]
    for title, notes in (("It rests on", old), ("Dice", dice)):
        if notes:
            heading(title)
            layout.show_notes(notes)
    if effects:
        heading("It would bring")
        layout.show_effects(effects)
    _show_reminders("Keep in mind", around.reminders)


def _status_of(verdict: Verdict | None) -> int:
    return REFUSED if verdict in (Verdict.ILLEGAL, Verdict.CONFLICT) else 0


def get(key: Key, file: GameFile = None, at: At = None, as_json: Json = False) -> None:
    """Show a key's value, and the clauses that give it.

    $ casus get turn
    $ casus get KEY --json
    """
    game = session.load(file, at)
    reading = game.explain(" ".join(key))
    say_json(reading) if as_json else _show_reading(game, reading)


def _show_reading(game: LiveGame, reading: Reading) -> None:
    value = shown(values.spread(game.position, game.reader.key(reading.key)), game.writer)
    say(
        f"{reading.key} = ",
        Styled(value, BOLD),
        Styled(only_if(reading.text != reading.key, f"  ({reading.text})"), DIM),
    )
    layout.show_reasons(reading.reasons)
    layout.show_needs(reading.needs)
    _show_reminders("Keep in mind", reminders(game.position, [name_of(game.reader.key(reading.key))]))


def _show_reminders(title: str, clauses: list[Reason]) -> None:
    if clauses:
        heading(title)
        layout.show_reasons(clauses)


def ask(
    question: Annotated[
        list[str], Argument("QUESTION...", "A move, a question or a topic, in your own words.", "line")
    ],
    file: GameFile = None,
    at: At = None,
    as_json: Json = False,
) -> int:
    """Answer a question about a move, a value or a topic. It never plays.

    The exit status is as for can and get, and 2 if casus is unsure and only offers choices.

    $ casus ask "whose turn is it?"
    $ casus ask "can we end the turn?" --json
    """
    from casus.views.asking import reply as replies
    from casus.views.asking.hits import choice_text, standings

    game, words = session.load(file, at), " ".join(question)
    reply = replies.ask(game, words)
    if as_json:
        say_json(replies.reply_document(reply))
    else:
        say(Styled(reply.text, DIM))
        if reply.move is not None:
            _show_answer(game, game.can(reply.move))
        elif reply.key is not None:
            _show_reading(game, game.explain(reply.key))
        for choice in reply.choices:
            say(Styled(choice, BOLD), Styled(f"  {choice_text(game, choice)}".rstrip(), DIM), indent=2)
        layout.show_hits(standings(game, [clause.id for clause in reply.clauses], words))
    return BAD_INPUT if reply.choices else _status_of(reply.verdict)


def odds(
    key: Key,
    after: Annotated[str | None, Option("--after", "Suppose that this line were played first.", "LINE")] = None,
    file: GameFile = None,
    at: At = None,
    as_json: Json = False,
) -> None:
    """Show a key's exact odds over the dice that are still open.

    $ casus odds KEY
    $ casus odds KEY --after "POWER VERB OBJECT"
    """
    from casus.views import outcomes

    view = outcomes.odds(session.load(file, at), " ".join(key), after)
    name, chances, needs = view["key"], view["odds"], view["needs"]
    if as_json:
        say_json(view)
    elif chances is None:
        say(f"{name} has no odds yet: it {'hinges on the board' if needs else 'is disputed'}.")
        layout.show_needs(needs)
    else:
        say(Styled(f"{name}, after {after}" if after else name, BOLD))
        width, ratio = (max(len(value_text(each)) for each in column) for column in (chances, chances.values()))
        for value, chance in chances.items():
            say(f"{value_text(value):>{width}}  ", *layout.chance_pieces(chance, ratio), indent=2)
        if needs:
            say("A rule that waits for a report could change these odds.")
            layout.show_reasons(view["reasons"])
            layout.show_needs(needs)


def needs(
    goal: Annotated[list[str], Argument("KEY = VALUE", "What is wanted.", "goal")],
    listing: Annotated[bool, Option("-l --list", "List each minimal set of reports.")] = False,
    file: GameFile = None,
    at: At = None,
    as_json: Json = False,
) -> None:
    """Say what the board would have to show for a key to have a value.

    $ casus needs KEY = VALUE
    $ casus needs "KEY = VALUE" --list
    """
    from casus.views.needs import needs as needs_of

    view = needs_of(session.load(file, at), " ".join(goal))
    if as_json:
        say_json(view)
        return
    say(Styled(f"{view.key} = {view.value}", BOLD))
    say(view.text, indent=2, hang=0)
    if listing:
        for number, lines in enumerate(filter(None, view.sets), 1):
            say(f"{number:>4}. {'; '.join(lines)}", hang=6)
    elif len(view.sets) > 1:
        say(
            Styled(f"That makes {counted(len(view.sets), 'minimal set')} of reports. --list shows them.", DIM), indent=2
        )
