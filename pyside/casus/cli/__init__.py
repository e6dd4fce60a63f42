"""The casus command."""

from __future__ import annotations

import contextlib
import gc
import os
import sys
from collections.abc import Iterator, Sequence

from casus.base.errors import CasusError
from casus.cli import output, quick, streams
from casus.cli.registry import BAD_INPUT, CHANGING, REFUSED, name_in

_INTERRUPTED, _PIPE_CLOSED = 130, 141


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command, and return its exit status."""
    words = _command_first(list(sys.argv[1:] if arguments is None else arguments))
    streams.prepare()
    try:
        with streams.failure_forgiven() if name_in(words) in CHANGING else contextlib.nullcontext():
            status = _run(words, owns_process=arguments is None)
            sys.stdout.flush()
    except KeyboardInterrupt:
        output.complain("Interrupted.")
        return _INTERRUPTED
    except OSError as error:
        if streams.is_closed_pipe(error):
            return _PIPE_CLOSED
        output.complain(f"{error.strerror or error}{f': {error.filename}' if error.filename else ''}.")
        return BAD_INPUT
    finally:
        streams.drop_unwritable()
        if arguments is None:
            # What is left goes with the process, and need not be searched for garbage first.
            gc.freeze()
    return status


def _command_first(words: list[str]) -> list[str]:
    """`casus -g FILE status` means `casus status -g FILE`."""
    return [*words[2:], *words[:2]] if len(words) > 2 and words[0] in ("-g", "--game") else words


@contextlib.contextmanager
def _no_garbage() -> Iterator[None]:
    """Modules never become garbage, so the collector is kept from searching them."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _run(words: list[str], owns_process: bool) -> int:
    try:
        with _no_garbage() if owns_process else contextlib.nullcontext():
            call = quick.parse(words)
        if call is not None:
            return call() or 0
        from casus.cli.full_parser import run

        return run(words)
    except CasusError as error:
        return _refuse(words, error)
    except (MemoryError, RecursionError):
        return _fail(words, "This is too large for casus to work out. Nothing was changed.", BAD_INPUT)
    except OSError:
        raise
    except Exception as error:
        if os.environ.get("CASUS_DEBUG"):
            raise
        advice = "Set CASUS_DEBUG=1 to see where."
        return _fail(words, f"casus met a fault of its own ({type(error).__name__}: {error}). {advice}", BAD_INPUT)


def _refuse(words: list[str], error: CasusError) -> int:
    from casus.referee.refusals import IllegalMove
    from casus.views.documents import answer_document

    if isinstance(error, IllegalMove):
        return _fail(words, str(error), REFUSED, answer_document(error.answer))
    return _fail(words, str(error), BAD_INPUT)


def _fail(words: list[str], message: str, status: int, details: dict[str, object] | None = None) -> int:
    output.complain(message)
    if "--json" in words:
        output.say_json({"error": message, **(details or {})})
    return status
