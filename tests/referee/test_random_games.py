"""Properties that hold along seeded random games."""

import pytest

from casus import IllegalMove, ReportNeeded
from casus.table.export import export_program
from casus.table.live_game import LiveGame
from random_play import PACKS, RandomPlayer, legal_by_clingo, random_game, snapshot
from soak import fault_in_game

TOGETHER = "wif1936 wif-house"


@pytest.mark.parametrize("packs", PACKS)
def test_each_offered_move_is_accepted_and_no_other(packs):
    player = RandomPlayer(LiveGame.new(packs), seed=1, open_dice=0.3)
    game = player.game
    every_move = [game.writer.move(move) for move in game.rulebook.example_moves]
    for _ in range(60):
        offered = {answer.move: answer for answer in game.options()}
        tried = player.random.sample(sorted(offered), min(4, len(offered))) + player.random.sample(every_move, 4)
        for move in tried:
            answer = game.can(move)
            assert answer == offered[move] if move in offered else answer.verdict == "illegal"
            assert answer.reasons
            try:
                game.copy().do(move)
            except ReportNeeded:
                assert move in offered
                assert answer.needs
            except IllegalMove:
                assert move not in offered
            else:
                assert move in offered
        player.step()


@pytest.mark.parametrize("packs", PACKS)
def test_what_is_kept_from_the_last_position_is_what_a_fresh_one_gives(packs):
    player = RandomPlayer(LiveGame.new(packs), seed=5, open_dice=0.3)
    for _ in range(60):
        player.step()
        kept = player.game.position.evaluator()
        fresh = player.game.position.with_choices({}).evaluator()
        worked_out = [literal for literal in range(0, len(kept.marks), 2) if kept.marks[literal]]
        assert [*map(kept.holds, worked_out)] == [*map(fresh.holds, worked_out)]


@pytest.mark.parametrize("packs", PACKS)
def test_undo_restores_and_a_reloaded_game_answers_alike(packs):
    player = RandomPlayer(LiveGame.new(packs), seed=2, open_dice=0.5)
    game = player.game
    past = []
    for step in range(90):
        if step % 30 == 0:
            past.append((game.dumps(), snapshot(game)))
        player.step()
    assert snapshot(LiveGame.loads(game.dumps())) == snapshot(game)
    for text, answers in reversed(past):
        while game.dumps() != text:
            game.undo()
        assert snapshot(game) == answers


@pytest.mark.parametrize(("packs", "seed"), [*((packs, 3) for packs in [*PACKS, TOGETHER]), ("wif1936", 4)])
def test_stock_clingo_finds_the_same_legal_moves_in_the_export(packs, seed):
    for steps in (0, 25, 90):
        game = random_game(packs, seed, steps, open_dice=0.5)
        found, listed = legal_by_clingo(export_program(game)), {a.move for a in game.options() if a.verdict == "legal"}
        assert listed <= found
        # The options give only the start of a long run of amounts.
        assert all(move[-1].isdigit() and game.can(move).verdict == "legal" for move in found - listed)


def test_the_export_keeps_pins_disputes_and_large_counters():
    game = LiveGame.new("wif1936")
    for line in ("rulings as-written", "set year = 1938", "set turn = S/O 1939", "set chits = 60"):
        game.do(line)
    legal = legal_by_clingo(export_program(game))
    assert {"usa split 30 30", "usa split 36 24"} <= legal
    assert "usa split 37 23" not in legal
    assert legal == {answer.move for answer in game.options() if answer.verdict == "legal"}


@pytest.mark.parametrize("seed", range(8))
def test_a_random_game_reaches_the_end_cleanly(seed):
    assert fault_in_game(seed) == ""


@pytest.mark.parametrize("packs", [*PACKS, TOGETHER])
def test_the_step_ground_for_all_positions_is_acyclic(packs):
    step = LiveGame.new(*packs.split()).record.rulebook.step
    assert len(step.gates) > 100
    for node, gate in enumerate(step.gates):
        if isinstance(gate, str):
            parts = [row[-1] for row in step.table("candidate").get(gate, [])]
        else:
            parts = gate["literals"] if isinstance(gate, dict) else gate or []
        assert all(part >> 1 < node for part in parts)
