"""Works out what is new for one reader."""

from typing import Any

from msgspec import UNSET
from msgspec.structs import astuple

from nightcoach.host.protocol import Update
from nightcoach.tables import Table, showing
from nightcoach.tables.showing import Bulletin
from nightcoach.tables.views import Me, TableView


class Feed:
    """An update is made only of parts that differ from the last, so nothing unseen can cause a message."""

    __slots__ = (
        "_chat",
        "_events",
        "_game",
        "_key",
        "_me",
        "_news",
        "_remarks",
        "_revision",
        "_seat",
        "_state_revision",
        "_table",
        "_unanswered",
        "_view",
    )

    def __init__(self, key: str | None, game: int, events: int, chat: int, remarks: int = 0) -> None:
        self._key, self._game, self._events, self._chat, self._remarks = key, game, events, chat, remarks
        self._table: TableView | None = None
        self._me: Me | None = None
        self._seat: int | None = None
        self._news: tuple[Any, ...] | None = ()
        self._view: Any = None
        self._revision = self._state_revision = -1
        self._unanswered = False

    def update(self, bulletin: Bulletin, view: TableView, now: int) -> Update | None:
        """Raises `Refusal` if the key no longer has a seat."""
        table = bulletin.table
        # A change of state is a new revision too. A pass is none: it is news only to the one who made it.
        stale = table.revision != self._revision or (self._unanswered and not _has_prompt(table, self._seat))
        if not stale and view is self._table:
            return None
        update = Update(now)
        if view is not self._table:
            if view != self._table:
                update.table = view
            self._table = view
        if table.state_revision != self._state_revision:
            self._add_me_and_chat(update, table)
        if stale:
            self._revision = table.revision
            self._add_news(update, bulletin)
        unchanged = update.news is UNSET and update.table is UNSET and update.me is UNSET and update.chat is UNSET
        return None if unchanged else update

    def _add_me_and_chat(self, update: Update, table: Table) -> None:
        self._state_revision, first = table.state_revision, self._me is None
        self._seat = None if self._key is None else table.seat_of(self._key)
        me = showing.me(table, self._seat)
        if me != self._me:
            update.me = self._me = me
        if (lines := showing.chat(table, self._chat)) or first:
            update.chat = lines
            self._chat = lines[-1].number if lines else self._chat

    def _add_news(self, update: Update, bulletin: Bulletin) -> None:
        news = bulletin.news(self._seat, self._game, self._events, self._view, self._remarks)
        if news is None:
            gist, self._view, self._unanswered = None, None, False
        else:
            self._game, self._view, self._unanswered = news.number, news.view, news.prompt is not None
            self._events = news.first + len(news.events)
            self._remarks = news.first_remark + len(news.remarks)
            # A list that only grows is known by its length. The fields between those lists are sent whole.
            gist = (self._game, self._events, self._remarks, astuple(news)[3:-2])
        if gist != self._news:
            self._news, update.news = gist, news

    @property
    def gist(self) -> object:
        """All that the reader has now, in short."""
        return (self._table, self._me, self._news, self._chat)


def _has_prompt(table: Table, seat: int | None) -> bool:
    return table.latest is not None and table.latest.play.prompt_of(seat) is not None
