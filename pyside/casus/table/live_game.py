"""A game in play: its lines, and the questions that the referee answers about it."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING

from casus.base import limits
from casus.base.errors import InputError, PackError
from casus.base.files import write_whole
from casus.base.optional import only_if
from casus.base.terms import arguments_of
from casus.base.text import decode, printable, quoted, read_bytes, readable
from casus.notation.header import rules_line
from casus.notation.joining import STRAY_DICE
from casus.notation.lines import FORMAT_VERSION, Adoption, Choice, Clock, Dice, Expectation, Line, Move, Report, Seal
from casus.notation.pack_lines import pack_line
from casus.notation.reader import Reader, adoption_in, split_comment
from casus.notation.writer import Writer
from casus.packs.rulebook import Rulebook
from casus.packs.sources import BUNDLED, locate, reference_to, references_in
from casus.referee import diagrams, values, verdicts
from casus.referee.answers import LineAnswer, Reading, ReportSets
from casus.referee.explanations import Explainer
from casus.referee.play import Played, judge_line
from casus.referee.position import Position
from casus.referee.refusals import IllegalMove, ReportNeeded
from casus.referee.values import PublicValue
from casus.referee.verdicts import Verdict
from casus.table import new_games, seals
from casus.table.checkpoints import LinesRead
from casus.table.eras import MOST_ADOPTIONS, allowed_reference, from_the_game
from casus.table.record import Record, play_line

if TYPE_CHECKING:
    from fractions import Fraction


FilePath = str | os.PathLike[str]
_ROOM_FOR_AN_EVENT = 1_000
"""An event as casus writes it may be longer than it was typed, and its line must still be read."""
_WORST_FIRST = (Verdict.ILLEGAL, Verdict.CONFLICT, Verdict.DEPENDS, Verdict.LEGAL)


def _adoption_answer(played: Played) -> LineAnswer:
    from casus.referee.adoption import AdoptionAnswer

    return AdoptionAnswer(played)


class LiveGame:
    """Open to the layers that build on it. The public `Game` wraps one."""

    def __init__(self, record: Record, pairs: Iterable[int] = ()) -> None:
        self.record = record
        self._pairs = set(pairs)
        """The lines that were typed together with the one before, and are undone with it."""
        self._late: tuple[Position, list[tuple[int, str]]] | None = None

    @classmethod
    def new(
        cls,
        *packs: FilePath | Sequence[FilePath],
        without: Sequence[str] = (),
        rulings: Mapping[str, str] | None = None,
    ) -> LiveGame:
        """Start a game under these packs, each a name or a folder. `rulings` are choices as typed, by name."""
        given = [
            os.fspath(pack) for item in packs for pack in ([item] if isinstance(item, str | os.PathLike) else item)
        ]
        words = [word for pack in given for word in ([pack] if os.path.isdir(pack) else pack.split())]
        names = references_in(words, Path.cwd())
        if not names:
            raise InputError("Name at least one pack.")
        for name in names:
            locate(name, Path.cwd())
        header = [
            f"casus {FORMAT_VERSION}",
            rules_line(names),
            *only_if(without, [" ".join(["without", *without])]),
            "",
        ]
        game = cls(Record("\n".join(header), "", Path.cwd()))
        for line in new_games.opening_lines(game.reader, rulings or {}):
            game.do(line)
        return game

    @classmethod
    def portable(cls, *packs: FilePath | Sequence[FilePath], without: Sequence[str] = ()) -> LiveGame:
        """A new game that names each folder in full, so that it replays from anywhere."""
        record = cls.new(*packs).record
        homes = {pack: locate(pack, record.base).resolve() for pack in record.header.packs}
        full = [pack if home == (BUNDLED / pack).resolve() else home for pack, home in homes.items()]
        return cls.new(full, without=without)

    @classmethod
    def loads(cls, text: str | bytes) -> LiveGame:
        return cls.read(text if isinstance(text, str) else decode(text), "", Path.cwd())

    @classmethod
    def load(cls, path: FilePath, progress: LinesRead | None = None, tolerant: bool = False) -> LiveGame:
        """Open a game file. `progress` is told now and then how many lines are read, and of how many.

        A `tolerant` game opens although some lines cannot be read, so that they can be mended or taken back.
        """
        if not os.path.lexists(path):
            raise InputError(f"There is no game file {quoted(os.fspath(path))}. Start one with: casus new PACK")
        text = decode(read_bytes(Path(path)))
        return cls.read(text, printable(os.fspath(path)), Path(os.path.realpath(path)).parent, progress, tolerant)

    @classmethod
    def read(
        cls, text: str, name: str, base: Path, progress: LinesRead | None = None, tolerant: bool = False
    ) -> LiveGame:
        record = Record(text, name, base, tolerant)
        record.read_all(progress)
        return cls(record)

    def with_text(self, text: str) -> LiveGame:
        """Another game in the same place, as tolerant as this one and with the same packs to adopt."""
        record = self.record
        if record.adoptable is not None:
            known = {*record.adoptable.values(), *(word for line in record.lines for word in adoption_in(line) or ())}
            for pack in (word for line in text.splitlines() for word in adoption_in(line) or () if word not in known):
                raise InputError(f"Write it as: {pack_line('adopt', [allowed_reference(pack, record.adoptable)])}")
        game = self.read(text, record.name, record.base, tolerant=record.tolerant)
        game.record.adoptable = record.adoptable
        return game

    @property
    def position(self) -> Position:
        return self.record.position

    @property
    def reader(self) -> Reader:
        return self.record.reader

    @property
    def writer(self) -> Writer:
        return self.record.reader.writer

    @property
    def rulebook(self) -> Rulebook:
        return self.record.rulebook

    @property
    def warnings(self) -> list[str]:
        """What is doubtful in the game as loaded, such as lines that the rules now refuse."""
        record = self.record
        notes = [*sorted(record.unreadable.items()), *record.warnings, *self._late_rulings()]
        return [*record.rulebook.warnings, *(f"{record.where(index)}: {text}" for index, text in notes)]

    def _late_rulings(self) -> list[tuple[int, str]]:
        record, last = self.record, self.record.last_event()
        if last is None or not isinstance(last[1].events[0], Choice) or new_games.wrote(record.lines[last[0]]):
            return []
        if self._late is None or self._late[0] is not record.position:
            from casus.table.late_rulings import trailing

            self._late = record.position, trailing(record)
        return self._late[1]

    def dumps(self) -> str:
        return self.record.text()

    def save(self, path: FilePath) -> None:
        """Write the game. A pack's relative path is rewritten to go from the file's folder."""
        write_whole(Path(path), readable(self._text_for(Path(os.path.realpath(path)).parent)))

    def _text_for(self, folder: Path) -> str:
        record = self.record

        def from_folder(pack: str) -> str:
            home = locate(pack, record.base)
            if home.parent == BUNDLED or os.path.isabs(pack) or folder == record.base:
                return pack
            return reference_to(home, folder)

        moved = record.copy()
        for index, packs in {record.header.rules_line: record.header.packs, **record.eras.adopted}.items():
            if (paths := list(map(from_folder, packs))) != packs:
                line = record.line_at(index) if index in record.eras.adopted else None
                said = self.writer.line(Adoption(tuple(paths)), Dice(), line.forced) if line else rules_line(paths)
                moved.lines[index] = f"{said}  {split_comment(record.lines[index])[1]}".rstrip()
        return moved.text()

    def copy(self) -> LiveGame:
        return LiveGame(self.record.copy(), self._pairs)

    def do(self, text: str) -> list[Played]:
        """Play one line. If it is refused or cannot be read, the game stays as it was."""
        parsed = self.parse(text)
        comment = printable(split_comment(text)[1])
        if len(comment) > limits.LINE_CHARACTERS - (_ROOM_FOR_AN_EVENT if parsed is not None else 0):
            raise InputError(f"This comment takes its line past the limit of {limits.LINE_CHARACTERS:,} characters.")
        if parsed is not None:
            return self.play(parsed, comment)
        if not comment:
            raise InputError("The line is empty. Write a move, a clock line or a report.")
        self.record.append(comment, None)
        return []

    def play(self, parsed: Line, comment: str = "") -> list[Played]:
        record = self.record
        record.threw |= parsed.dice.roll
        if not parsed.events:
            return self._add_dice(parsed.dice, comment)
        if isinstance(parsed.events[0], Adoption):
            results = [self._adoption(parsed.events[0])]
            if not parsed.forced and (answer := _adoption_answer(results[0])).verdict is Verdict.ILLEGAL:
                raise IllegalMove(answer)
        else:
            results = self._checked(play_line(record.position, parsed, parsed.forced), parsed.forced)
        for number, played in enumerate(results):
            written = self.writer.line(played.event, played.dice, parsed.forced)
            self._pairs.discard(len(record.lines))
            self._pairs.update(only_if(number, [len(record.lines)]))
            checked_only = isinstance(played.event, Expectation)
            record.append(f"{written}  {only_if(not number, comment)}".rstrip(), None if checked_only else played)
        return results

    def replayed(self, line: Line) -> list[Played]:
        """What a line that was taken back would do again, if forced. An adoption that no longer loads does nothing."""
        if not isinstance(line.events[0], Adoption):
            return play_line(self.position, line)
        try:
            return [self._adoption(line.events[0])]
        except InputError:
            return []

    def parse(self, text: str) -> Line | None:
        if not isinstance(text, str) or len(text.strip().splitlines()) > 1:
            raise InputError("Give one line of text at a time.")
        return self.reader.line(text.strip())

    def _adoption(self, typed: Adoption) -> Played:
        from casus.referee.adoption import adopt

        record = self.record
        if len(record.eras.adopted) >= MOST_ADOPTIONS:
            raise InputError(f"A game may have up to {MOST_ADOPTIONS} adopt lines. Put this pack into an earlier one.")
        if record.adoptable is None:
            packs = [from_the_game(pack, record.base) for pack in references_in(typed.packs, record.base)]
        else:
            packs = [allowed_reference(pack, record.adoptable) for pack in typed.packs]
        wanted = list(dict.fromkeys([*record.packs, *packs]))
        try:
            rulebook = self.rulebook if wanted == record.packs else record.eras.load(wanted).rulebook
        except PackError as error:
            raise PackError(f"{self.writer.event(typed)}: {error}") from None
        if len(rulebook.packs) == len(self.rulebook.packs):
            raise InputError(f"{self.writer.event(typed)}: these rules hold already. To change them, adopt a new pack.")
        return adopt(record.position, Adoption(tuple(packs)), rulebook, Dice())

    def _checked(self, results: list[Played], forced: bool) -> list[Played]:
        for played in results:
            if isinstance(played.event, Move | Clock) and not forced:
                if played.verdict is Verdict.ILLEGAL:
                    raise IllegalMove(self.answer(played.before, played.event))
                if played.hinges:
                    raise ReportNeeded(self.answer(played.before, played.event))
            if isinstance(played.event, Seal):
                for index, fault in seals.faults([*self.record.sealed(), (-1, played.event)]):
                    if index < 0:
                        raise InputError(f"{fault}.")
            if played.surplus:
                needed = len(played.dice.faces) - played.surplus
                dice = {0: "no die", 1: "1 die"}.get(needed, f"{needed} dice")
                raise InputError(f"{self.writer.event(played.event)} takes {dice} here. Leave out the rest.")
        return results

    def _add_dice(self, dice: Dice, comment: str) -> list[Played]:
        record = self.record
        found = record.last_event()
        if found is None:
            raise InputError(STRAY_DICE)
        index, line = found
        whole = line._replace(dice=line.dice.then(dice))
        results = self._checked(record.play(record.position_before(index), whole, index), forced=True)
        faces = tuple(face for played in results for face in played.dice.faces)[len(line.dice.faces) :]
        if not (faces or dice.outcome):
            raise InputError(f"{self.writer.event(line.events[-1])} has no open die to roll.")
        record.lines.append(f"{self.writer.line(None, Dice(faces, outcome=dice.outcome))}  {comment}".rstrip())
        record.reread_from(index)
        return results

    def undo(self) -> str:
        """Take back the last line, and return it. Comments on lines of their own stay."""
        record, found = self.record, self.record.last_line()
        index = max([*record.unreadable, *(found[:1] if found else ())], default=None)
        if index is None or new_games.wrote(record.lines[index]):
            raise InputError("There is nothing to undo: the game has no events yet.")
        text = record.remove(index)
        if index in self._pairs:
            self._pairs.remove(index)
            return f"{self.undo()}\n{text}"
        return text

    def answer(self, position: Position, event: Move | Clock) -> LineAnswer:
        return LineAnswer(self.writer.event(event), *judge_line(position, event), (position, self.writer, event))

    def can(self, line: str) -> LineAnswer:
        """The verdict on a move or a clock line. For several actors, it is that of the move which fares worst."""
        parsed = self.parse(line)
        if parsed and parsed.events and isinstance(parsed.events[0], Adoption):
            return _adoption_answer(self._adoption(parsed.events[0]))
        events = [event for event in (parsed.events if parsed else ()) if isinstance(event, Move | Clock)]
        if parsed is None or not events:
            raise InputError(f"{quoted(line)} is not a move or a clock line. To ask for a value, use get.")
        position = self.record.position
        if len(events) == 1 and not parsed.dice:
            return self.answer(position, events[0])
        results = play_line(position, parsed._replace(dice=parsed.dice._replace(roll=False)), forced=False)
        answers = [self.answer(played.before, event) for played, event in zip(results, events, strict=True)]
        return min(answers, key=lambda answer: _WORST_FIRST.index(answer.verdict))

    def clock_options(self) -> list[LineAnswer]:
        """The shortest clock lines that are not illegal. Without impulses, only a turn line leaves a closed turn."""
        position, vocabulary = self.position, self.position.vocabulary
        lines = [Clock("impulse"), Clock("end_of_turn")]
        if not vocabulary.sides and position.value("phase") == "closing":
            lines += (
                Clock("turn", then) for now, then in pairwise(vocabulary.calendar) if now == position.value("turn")
            )
        answers = [self.answer(position, line) for line in lines]
        return [answer for answer in answers if answer.verdict is not Verdict.ILLEGAL]

    def options(self, power: str | None = None) -> list[LineAnswer]:
        """An answer for every move that is not illegal, those that are owed first."""
        position, writer = self.record.position, self.writer
        cuts: verdicts.Cuts = {}
        found, owed = verdicts.open_moves(position.evaluator(), cuts), verdicts.owed_moves(position.evaluator())
        if power is not None:
            actor = self.reader.name(power, "a power")
            found = [(move, verdict) for move, verdict in found if arguments_of(move)[0] == actor]
        answers = [
            LineAnswer(writer.move(move), verdict, move in owed, (position, writer, move)) for move, verdict in found
        ]
        for (move, _), answer in zip(found, answers, strict=True) if cuts else ():
            if move in cuts:
                answer.more, answer.going_on = True, cuts[move]
        return sorted(answers, key=lambda answer: not answer.must) if owed else answers

    def get(self, key: str) -> PublicValue | None:
        """A key's value, or None if it is unknown or disputed."""
        value = values.certain(values.spread(self.record.position, self.reader.key(key)))
        return None if value is None else values.public(value, self.writer)

    def explain(self, key: str) -> Reading:
        """A key's value, with the clauses that give it and the reports that it lacks."""
        return Explainer(self.record.position, self.writer).reading(self.reader.key(key))

    def odds(self, key: str, after: str | None = None) -> dict[PublicValue, Fraction] | None:
        """A key's exact odds over the open dice, now or after a line. None if it hinges on the board or is disputed."""
        term, game = self.reader.key(key), self
        if after is not None:
            game = self.copy()
            try:
                game.do(after)
            except ReportNeeded:
                game.do(f"force {after}")
        chances = diagrams.odds(values.spread(game.position, term))
        if chances is None:
            return None
        order = sorted(chances, key=lambda value: (isinstance(value, str), value))
        return {values.public(value, self.writer): chances[value] for value in order}

    def needs(self, goal: str) -> ReportSets:
        """Each minimal set of `set` lines that makes `KEY = VALUE` so. If it is so already, the one set is empty."""
        from casus.referee.rehearsal import least
        from casus.referee.reports import minimal_reports

        found = minimal_reports(self.record.position, *self.reader.goal(goal))
        # A set has no order, so one that needs it would mislead.
        free = (reports for reports in found.sets if reports not in found.orders)
        sets = ReportSets(frozenset(self.writer.event(Report(*least(fact))) for fact in reports) for reports in free)
        sets.complete = not found.doubts and not found.orders
        return sets
