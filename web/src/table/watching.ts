import type { News, TableView } from "../generated/protocol";
import type { GameEvent, Play, Player } from "../kit";
import { toast } from "../ui/toast";

/** A live game for eyes that only look on. Whoever plays adds his prompt and his ways to answer. */
export function watching(table: TableView, players: readonly Player[], seat: number | null, news: News | null): Play {
  const { game, options, from_memory } = table.setup;
  return {
    game,
    mode: "live",
    seat,
    players,
    voice: { game, names: players.map(({ name }) => name), me: seat },
    options,
    view: news?.view,
    events: (news?.events ?? []) as GameEvent[],
    asides: news?.asides,
    remarks: news?.remarks,
    prompt: null,
    answered: news?.answered ?? null,
    waiting: news?.waiting ?? null,
    plan: news?.plan ?? {},
    result: news?.result ?? null,
    alone: table.alone,
    fromMemory: from_memory && !news?.result,
    busy: false,
    answer: () => {},
    setPlan: () => {},
    explain: toast,
    openNotebook: () => {},
    marks: () => [],
  };
}
