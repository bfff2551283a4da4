import { type Signal, useSignal } from "@preact/signals";
import { useMemo, useState } from "preact/hooks";
import { portraitOf } from "../app/games";
import { useLoaded, useTheme } from "../app/hooks";
import { loadGame } from "../app/loading";
import { LanguageSwitch, Loading, Problem } from "../app/Page";
import { goBack, routes } from "../app/routes";
import { useRestoring } from "../app/ruleset";
import type { Replay } from "../generated/protocol";
import { type GameEvent, type GameUi, type Play, usePlay } from "../kit";
import { CopyLink } from "../lobby/Share";
import { complain, explain } from "../net/api";
import { address, canReview } from "../net/server";
import { transport } from "../net/transport";
import { TableOptions } from "../rules/Rulebook";
import { linesFrom, type StoryLine, tellerOf } from "../story/lines";
import { Story, Ticker, TurnNumber } from "../story/Story";
import { headline, Winners } from "../table/Ending";
import { Frame } from "../table/Frame";
import { usePages } from "../table/Notebook";
import { t } from "../text";
import { IconButton, MenuItem } from "../ui/Button";
import { Sheet } from "../ui/Sheet";
import { toast } from "../ui/toast";
import { Controls } from "./Controls";
import { castOf, namesIn } from "./cast";
import { Recall } from "./Recall";
import { loadBeliefs, loadNotebook, loadReplay, saveRecord } from "./source";

/** A finished game by its id or, with an empty id, the opened file. `moment` may be "SEAT.EVENTS", to open there. */
export function ReplayPage({ id, moment }: { id: string; moment: string }) {
  const [seat, from] = /^\d\.\d{1,8}$/.test(moment) ? moment.split(".").map(Number) : [];
  const [eyes, setEyes] = useState(seat ?? null);
  const { value, error, retry } = useLoaded(async () => {
    const replay = await loadReplay(id, eyes);
    return { replay, ui: await loadGame(replay.game, replay.options) };
  }, [id, eyes]);
  useRestoring();
  useTheme(value?.replay.game);
  return (
    <>
      {value ? <Watching id={id} from={from} {...value} onEyes={setEyes} /> : <Loading error={error} retry={retry} />}
      <Recall title={t("app-replay")} />
    </>
  );
}

interface WatchingProps {
  id: string;
  from?: number;
  replay: Replay;
  ui: GameUi;
  onEyes: (seat: number | null) => void;
}

function Watching({ id, from, replay, ui, onEyes }: WatchingProps) {
  const all = replay.events as GameEvent[];
  // Before the first turn there is only the deal.
  const opening = useMemo(() => all.findIndex((event) => ui.turnOf(event) !== null) + 1 || all.length, [all]);
  const [at, setAt] = useState(Math.min(Math.max(from ?? opening, 1), all.length));
  const tab = useSignal<string | null>(null);
  const page = useSignal<number | null>(null);
  const setTab = (id: string | null) => (tab.value = id);
  const [sheet, setSheet] = useState<"share" | "ending" | null>(null);

  const names = namesIn(replay);
  const players = castOf(replay).map((who, seat) => ({
    name: names[seat] ?? "",
    portrait: portraitOf(ui, who, seat, replay.views[at - 1]),
    bot: !!replay.seats && !who.name,
    away: false,
  }));
  const play: Play = {
    game: replay.game,
    mode: "replay",
    seat: replay.seat,
    players,
    voice: { game: replay.game, names, me: replay.seat },
    options: replay.options,
    view: replay.views[at - 1],
    events: useMemo(() => all.slice(0, at), [all, at]),
    prompt: null,
    answered: null,
    waiting: null,
    plan: {},
    result: at === all.length ? replay.result : null,
    alone: false,
    fromMemory: false,
    busy: false,
    answer: () => {},
    setPlan: () => {},
    notebook: () => loadNotebook(id, at, replay.seat),
    explain: toast,
    openNotebook: (seat) => {
      page.value = seat;
      setTab("players");
    },
    marks: () => [],
  };
  const tell = tellerOf({ voice: play.voice, events: all });
  const stops = useMemo(() => {
    const told = linesFrom(opening - 1, all.length, tell).map(({ index }) => index + 1);
    return [...new Set([opening, ...told, all.length])];
  }, [all]);
  const points = useMemo(() => ui.turningPoints(all), [all]);
  const jump = (index: number) => () => {
    setAt(index + 1);
    setTab(null);
  };

  const tabs = [
    { id: "story", label: t("app-story"), content: <Story ui={ui} /> },
    { id: "points", label: t("app-turning-points"), content: <TurningPoints {...{ ui, all, points, tell, jump }} /> },
    { id: "players", label: t("app-minds"), content: <Minds id={id} ui={ui} page={page} /> },
  ];
  const after = (
    <>
      <IconButton icon="flag" label={t("app-turning-points")} onClick={() => setTab("points")} />
      <IconButton icon="bulb" label={t("app-minds")} onClick={() => setTab("players")} />
      <IconButton icon="menu" label={t("app-menu")} onClick={() => setSheet("share")} />
    </>
  );
  const dock = (
    <Controls
      {...{ at, stops, onEyes }}
      points={points.map((index) => index + 1)}
      onSeek={setAt}
      onEnding={() => setSheet("ending")}
    />
  );
  return (
    <Frame
      {...{ ui, play, after, tabs, tab, dock }}
      before={<IconButton icon="back" label={t("app-back")} onClick={goBack} />}
      onTab={setTab}
      strip={<Ticker ui={ui} onOpen={() => setTab("story")} />}
    >
      {sheet === "ending" && play.result && (
        <Sheet title={headline({ players, seat: null }, play.result.winners)} onClose={() => setSheet(null)}>
          <Winners seats={play.result.winners} players={players} />
          <ui.Ending play={play} />
        </Sheet>
      )}
      {sheet === "share" && (
        <Sheet title={t("app-replay")} onClose={() => setSheet(null)}>
          {id && !transport.local && <CopyLink link={address() + routes.replay(id)} />}
          <div class="menu">
            {replay.result && canReview(replay.game) && (
              <MenuItem
                icon="chart"
                href={routes.review(
                  id,
                  replay.seat ??
                    Math.max(
                      0,
                      players.findIndex(({ bot }) => !bot),
                    ),
                )}
              >
                {t("app-review")}
              </MenuItem>
            )}
            {id && (
              <MenuItem icon="download" onClick={() => saveRecord(id).catch(complain)}>
                {t("app-download")}
              </MenuItem>
            )}
            <MenuItem icon="home" href={routes.home}>
              {t("app-home")}
            </MenuItem>
          </div>
          <TableOptions game={replay.game} options={replay.options} />
          <LanguageSwitch />
        </Sheet>
      )}
    </Frame>
  );
}

interface PointsProps {
  ui: GameUi;
  all: readonly GameEvent[];
  points: readonly number[];
  tell: (index: number) => StoryLine;
  jump: (index: number) => () => void;
}

function TurningPoints({ ui, all, points, tell, jump }: PointsProps) {
  return (
    <div class="log">
      <div class="menu">
        {points.map((index) => (
          <MenuItem key={index} icon="flag" note={tell(index).secret} onClick={jump(index)}>
            <TurnNumber ui={ui} events={all} index={index} />
            {tell(index).text}
          </MenuItem>
        ))}
      </div>
    </div>
  );
}

function Minds({ id, ui, page }: { id: string; ui: GameUi; page: Signal<number | null> }) {
  const play = usePlay();
  const { seat, faces, name } = usePages(page, !!ui.Overview, play.seat ?? 0);
  const overview = !play.players[seat];
  const at = play.events.length;
  const { value, error, stale } = useLoaded(async () => (overview ? null : loadBeliefs(id, at, seat)), [at, seat]);
  // Another seat's beliefs would give away what it has seen.
  const visible = !overview && (play.seat === null || play.seat === seat);
  return (
    <div class="notebook stack">
      {faces}
      {visible && (
        <section class="stack" aria-busy={stale}>
          <h3>{t(play.players[seat]?.bot ? "app-bot-believes" : "app-bot-would-believe", { name })}</h3>
          <Problem>{error ? explain(error) : ""}</Problem>
          {!!value?.seats[seat] && <ui.Beliefs play={play} seat={seat} beliefs={value.seats[seat]} />}
        </section>
      )}
      {overview && ui.Overview ? <ui.Overview play={play} /> : <ui.Notes play={play} seat={seat} />}
    </div>
  );
}
