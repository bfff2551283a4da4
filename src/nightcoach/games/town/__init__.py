"""Terror in Town. The numbers in docstrings are those of the rulebook."""

from nightcoach.kernel.lazy import on_demand
from nightcoach.kernel.plugins import Manifest

MANIFEST = Manifest(
    __name__,
    rules="rules:RULES",
    resampling="resampling:retell",
    bots="bots",
    talk="talk:TALK",
    terminal="terminal",
    features="features:Features",
    study="study:STUDY",
    course="training:COURSE",
    scout="scout:TownScout",
    printing="printing:TownBox",
    houses=("balanced",),
    critic="critic:CRITIC",
)

__getattr__ = on_demand(__name__, "cards", "events", "view")
