"""Unrolls a helper that builds on itself, such as a chain of alliances, so that the ground step has no cycle."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import chain, count

from casus.base import limits
from casus.base.graphs import components
from casus.packs.ground.aspif import Body, GroundProgram, Weighted, literals_of


def unrolled(program: GroundProgram) -> GroundProgram:
    """A loop of N atoms settles within N rounds. One through `not` has no such meaning, and stays as it is."""
    reads = {atom: [abs(part) for body in program.of(atom) for part in literals_of(body)] for atom in program.bodies}
    fresh = count(1 + max(chain([0], reads, *reads.values(), (atom for _, atom in program.shown))))
    bodies, room = dict(program.bodies), limits.UNROLLED_RULES
    for loop in (set(group) for group in components(reads) if len(group) > 1 or group[0] in reads[group[0]]):
        own = [body for atom in loop for body in program.of(atom)]
        room -= len(loop) * len(own)
        if room < 0 or any(-part in loop for body in own for part in literals_of(body)):
            return program
        earlier = {atom: next(fresh) for atom in loop}
        for rounds_left in reversed(range(len(loop))):
            now = {atom: next(fresh) if rounds_left else atom for atom in loop}
            for atom in loop:
                bodies[now[atom]] = [_renamed(body, earlier) for body in program.of(atom)]
            earlier = now
    return program._replace(bodies=bodies)


def _renamed(body: Body, names: Mapping[int, int]) -> Body:
    parts = [names.get(part, part) for part in literals_of(body)]
    return body._replace(literals=parts) if isinstance(body, Weighted) else " ".join(map(str, parts))
