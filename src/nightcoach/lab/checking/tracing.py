"""Finds a designer's line for a fault that shows only after his code has returned."""

from __future__ import annotations

import random
import sys
from linecache import getline
from pathlib import Path
from types import FrameType
from typing import Any

from .playing import Frames
from .secrecy import secret_in


class Tracer:
    """Within it, notes what is run of the code in one folder. That is slow, so a game is traced only once it failed."""

    def __init__(self, folder: Path) -> None:
        self._within = str(folder / "_")[:-1]
        self.last: Frames = ()
        """The latest line of a hook or a scene. Views, and events as they apply, are run by the checks too."""
        self.culprit: Frames = ()
        """The first line that told a secret in the open, or took luck from `random`, which no record holds."""
        self._dice = random.getstate()

    def __enter__(self) -> Tracer:
        self._before = sys.gettrace()
        sys.settrace(self._called)
        return self

    def __exit__(self, *_: object) -> None:
        sys.settrace(self._before)

    def _called(self, frame: FrameType, *_: object) -> Any:
        code = frame.f_code
        if code.co_name in ("tell", "confide") and secret_in(frame.f_locals.get("event")):
            self.culprit = self.culprit or self.last
        is_his = code.co_filename.startswith(self._within)
        return self._ran if is_his and code.co_name not in ("apply", "view_of", "<lambda>") else None

    def _ran(self, frame: FrameType, event: str, _: object) -> Any:
        if (dice := random.getstate()) != self._dice:
            self.culprit, self._dice = self.culprit or self.last, dice
        # What follows the deed is most often only this.
        if event == "line" and getline(frame.f_code.co_filename, frame.f_lineno).strip() not in (
            "return ()",
            "return None",
        ):
            self.last = [(frame.f_code.co_filename, frame.f_lineno)]
        return self._ran
