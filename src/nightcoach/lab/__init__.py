"""Many games between bots: `simulate` studies a game, `compare` a change to it, and `arena` two bots."""

from nightcoach.lab.comparing.trial import Comparison, compare
from nightcoach.lab.deals import GameFailed
from nightcoach.lab.exploiting import Exposure, exploit
from nightcoach.lab.matches import Verdict, arena
from nightcoach.lab.simulation import Summary, simulate

__all__ = ["Comparison", "Exposure", "GameFailed", "Summary", "Verdict", "arena", "compare", "exploit", "simulate"]
