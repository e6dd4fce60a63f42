"""Changes to a count that go against the pack's pattern, or that can be had again and again."""

from __future__ import annotations

from collections.abc import Container, Iterator, Sequence
from functools import partial

from casus.analysis import witnesses
from casus.analysis.checks.inquiry import QUICK_SECONDS, Inquiry, Suspicion, Tally
from casus.analysis.ic3.reachability import search
from casus.analysis.model.numbers import merged
from casus.analysis.model.traces import Step, Trace, states
from casus.analysis.results.findings import Finding
from casus.analysis.witnesses import Play
from casus.notation.lines import Move, Report
from casus.packs.circuit import FALSE, TRUE, Circuit
from casus.referee import diagrams, verdicts
from casus.referee.position import Position

_ROUNDS_SHOWN = 2


def against_the_pattern(inquiry: Inquiry, clauses: Container[str]) -> Iterator[list[Suspicion]]:
    """Only the changes that these clauses make are tried. Each witness ends where the move is legal."""
    system, aig = inquiry.system, inquiry.system.aig
    for predicate, sign in (("should_raise", 1), ("should_lower", -1)):
        moves: dict[str, list[str]] = {}
        for move, key in system.vocabulary.facts(predicate):
            moves.setdefault(system.vocabulary.canonical(str(key)), []).append(str(move))
        for key, named in moves.items():
            wrong = merged(
                aig,
                (
                    (clause, when)
                    for amount, clause, when in system.changes(key)
                    if amount * sign < 0 and clause in clauses
                ),
            )
            for move in named:
                template, numbers = system.circuit.template(move)
                given = [system.amount(place).has(number) for place, number in enumerate(numbers, 1)]
                yield [
                    Suspicion(
                        inquiry.writer.move(move),
                        aig.both(
                            system.step(system.circuit.moves[template][0]), system.if_played(template, when), *given
                        ),
                        partial(_would_change, move, key, sign, clause),
                        partial(_wrong_sign, inquiry, move, key, sign, clause),
                        (key, clause),
                    )
                    for clause, when in wrong.items()
                    if template in system.circuit.moves and aig.both(system.does[template], when) != FALSE
                ]


def _would_change(move: str, key: str, sign: int, clause: str, position: Position) -> bool:
    return verdicts.judge(position, move)[0] is verdicts.Verdict.LEGAL and bool(
        _against(move, key, sign, clause, position)
    )


def _against(move: str, key: str, sign: int, clause: str, position: Position) -> int:
    """An amount of the other sign by which the clause would change the key on some roll, or else 0."""
    evaluator, dice = position.evaluator(), position.vocabulary.dice
    open_dice = {
        die: diagrams.spread_of(diagrams.variable(diagrams.DIE, str(-at), tuple(range(1, dice[die] + 1))))
        for at, die in enumerate(dice)
    }
    rows = [row for row in evaluator.circuit.table("changes").get(key, ()) if row[1] == clause]
    said = evaluator.during(move, dict(open_dice)).said(rows)
    sure = (
        amount for amount, _, where in said if isinstance(amount, int) and not diagrams.turns_on(where, diagrams.BOARD)
    )
    return next((amount for amount in sure if amount * sign < 0), 0)


def _wrong_sign(inquiry: Inquiry, move: str, key: str, sign: int, clause: str, position: Position) -> Finding:
    amount = _against(move, key, sign, clause, position)
    line, name, expected = inquiry.writer.move(move), inquiry.writer.key(key), "rise" if amount < 0 else "fall"
    text = f"'{line}' changes '{name}' by {amount:+} under {clause}, where the pack expects a {expected}."
    return Finding("suspicious", line, [clause], text)


def find_farms(inquiry: Inquiry, tally: Tally, clauses: Container[str]) -> None:
    """For each clause by which a move changes a count, look for a loop within one turn that does it each time.

    Another clause than these is tried only for the moves that these can open.
    """
    system, aig = inquiry.system, inquiry.system.aig
    moves = sum(1 << system.numbers[move] for move in system.circuit.moves)
    opened = sum(1 << system.numbers[move] for move in _opened_by(clauses, system.circuit))
    gains: dict[str, dict[str, list[int]]] = {}
    for key in system.circuit.table("changes"):
        for _, clause, when in system.changes(key):
            if aig.during[when] & (moves if clause in clauses else opened) and _is_wide(inquiry, key):
                gains.setdefault(clause, {}).setdefault(key, []).append(when)
    reported: set[str] = set()
    for number, (clause, keys) in enumerate(gains.items(), 1):
        inquiry.budget.say(f"{tally.name}: {number} of {len(gains)}, {clause}")
        key, whens = next(iter(keys.items()))
        found = _farm(inquiry, key, aig.any_of(whens))
        if found and (move := found[0]) not in reported:
            reported.add(move)
            line, name = inquiry.writer.move(move), inquiry.writer.key(key)
            text = f"'{line}' can be repeated without end in one turn, and each time {clause} changes '{name}'."
            inquiry.record(Finding("suspicious", line, [clause], text), found[1] + found[2] * _ROUNDS_SHOWN)
        elif not inquiry.budget.left:
            return
    tally.finished = True


def _opened_by(clauses: Container[str], circuit: Circuit) -> list[str]:
    """The moves that the clauses permit or demand, and those that hang on a key which they set."""
    table = circuit.table
    written = {key for key, rows in table("sets").items() if any(row[-2] in clauses for row in rows)}
    backed = {move for move, rows in table("permit").items() if any(row[-2] in clauses for row in rows)}
    backed.update(row[0] for rows in table("duty").values() for row in rows if row[-2] in clauses)
    return [
        move
        for move, (_, playable) in circuit.moves.items()
        if move in backed or (written and not written.isdisjoint(circuit.keys_read([playable])))
    ]


def _is_wide(inquiry: Inquiry, key: str) -> bool:
    """A count with a small range has a cap, and so an end."""
    domain = inquiry.system.vocabulary.declared(key).values
    return domain.high - domain.low >= 99


def _farm(inquiry: Inquiry, key: str, gain: int) -> tuple[str, list[Play], list[Play]] | None:
    """The move, the lines that lead to its loop, and the loop."""
    system = inquiry.system
    first = inquiry.search(gain, QUICK_SECONDS)
    if not isinstance(first, Trace):
        return None
    *_, (state, move) = states(system, first)
    if move is None or move not in system.circuit.moves:
        return None
    spelt, state = state.spelt(move), state.after(move)
    steps = list(first.steps)
    while trigger := state.first_of(system.due):
        if len(steps) > len(first.steps) + len(system.due):
            return None
        state, steps = state.after(trigger), [*steps, Step(trigger, {})]
    later = system.resumed(state.values).within_the_turn()
    again = system.aig.both(system.does[move], system.if_played(move, gain))
    second = search(later, again, inquiry.budget.effort(QUICK_SECONDS), inquiry.lemmas) if again != FALSE else None
    if not isinstance(second, Trace):
        return None
    loop = witnesses.plays_of(later, second, again)
    lead = inquiry.confirmed(Trace(first.start, steps), TRUE, partial(_repeats, inquiry, key, loop))
    return None if lead is None else (spelt, lead, loop)


def _repeats(inquiry: Inquiry, key: str, loop: Sequence[Play], position: Position) -> bool:
    """Each round moves the count, and leaves all else that the loop's moves read as it was."""
    circuit, rounds = inquiry.system.circuit, [position]
    for _ in range(_ROUNDS_SHOWN):
        game = witnesses.replay(rounds[-1], loop)
        if game is None or len(game) < len(loop) or game[-1].after.value(key) == rounds[-1].value(key):
            return False
        # A fact that has to be reported again each time is something won on the board each time.
        steps = zip([rounds[-1], *(line.after for line in game)], loop, strict=False)
        news = any(isinstance(event, Report) and before.value(event.key) != event.value for before, (event, _) in steps)
        if news and len(rounds) > 1:
            return False
        rounds.append(game[-1].after)
    guards = [circuit.moves[circuit.template(line.event.term)[0]][1] for line in loop if isinstance(line.event, Move)]
    guards += (row[-1] for rows in circuit.table("trigger").values() for row in rows)
    read = circuit.keys_read(guards)

    def rest(position: Position) -> dict[str, object]:
        counts = circuit.table("changes")
        return {
            name: value
            for name, value in position.values.items()
            if name != "impulse" and (name in read or name not in counts)
        }

    return rest(rounds[-1]) == rest(rounds[-2])
