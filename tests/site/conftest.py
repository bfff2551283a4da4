import pytest
from filelock import FileLock

from tests.browser.host import build_app_if_stale
from tests.plugins.loading import EXAMPLES
from tests.site.space import build


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """With both examples in it. Only a machine's first build downloads and compiles."""
    build_app_if_stale()
    folder = tmp_path_factory.mktemp("site") / "网站"
    # Workers take turns, so that only one of them compiles.
    with FileLock(tmp_path_factory.getbasetemp().parent / "site.lock"):
        done = build(folder, "--load", EXAMPLES / "liars_dice", "--load", EXAMPLES / "night_market")
    assert done.returncode == 0, done.stderr
    return folder
