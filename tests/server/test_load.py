"""The benchmark's phones play real games, and would notice a lost answer."""

import os
import shutil
import sys

import pytest

from benchmarks.server import ours
from benchmarks.server.load import flat_out, open_tables, paced
from tests.server.process import NO_CERTIFICATES


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="the benchmark reads /proc")
async def test_the_load_generator_plays_and_notices_what_a_store_has_lost(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "environ", os.environ | NO_CERTIFICATES)
    data, earlier = tmp_path / "data", tmp_path / "earlier"
    async with ours.serve(data) as server:
        parties = await open_tables(2, ours.Party.sit_down, server)
        shutil.copytree(data, earlier)
        await flat_out(parties, 40)
        assert len(await paced(parties, 0.02, 0.095)) == 10
        assert sum(party.answers for party in parties) == 50
        assert server.cpu_seconds() > 0
    for folder, lost in ((data, False), (earlier, True)):
        async with ours.serve(folder) as server:
            assert [await party.lost(server) for party in parties] == [lost, lost]
