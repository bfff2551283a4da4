import { type Signal, useSignal } from "@preact/signals";
import { createPortal } from "preact";
import { useTitle, wide } from "../app/hooks";
import { LanguageButton } from "../app/Page";
import type { News } from "../generated/protocol";
import { nameAt, type Play, usePlay } from "../kit";
import { usePaced } from "../kit/pacing";
import { covering } from "../kit/Secret";
import { Ticket } from "../lobby/Share";
import { Terms } from "../lobby/Terms";
import { LeaveTv } from "../lobby/Tv";
import type { Link } from "../net/link";
import { transport } from "../net/transport";
import { Recall } from "../replay/Recall";
import { useAsideToasts } from "../story/asides";
import { Recap } from "../story/Recap";
import { Story, Ticker } from "../story/Story";
import { useBubbles } from "../talk/bubbles";
import { ClaimButton } from "../talk/Claiming";
import { t } from "../text";
import { Button, IconButton } from "../ui/Button";
import { sheetIsOpen } from "../ui/Sheet";
import { stored } from "../ui/stored";
import { useAnswering, useSecondThoughts } from "./answering";
import { useAttention } from "./attention";
import { Chat, useUnread } from "./Chat";
import { BeginDock, DockTools, tableDock } from "./docks";
import { Ending, TvEnding, useEnding } from "./Ending";
import { Frame, type Tab } from "./Frame";
import { useGuide } from "./Guide";
import { Holding, useHurrying, useLooking } from "./holding";
import { MenuButton } from "./Menu";
import { Notebook } from "./Notebook";
import { useNotes } from "./notes";
import { useRoom } from "./room";
import { Standings } from "./Standings";
import { isNeeded } from "./sharing";
import { watching } from "./watching";

interface LiveProps {
  news: News;
  tv: boolean;
  /** On a shared device: who needs it next, and how to cover it. */
  passing?: { next?: Link; cover: () => void };
}

/** A game in progress, or just ended, for one seat. */
export function Live({ news, tv, passing }: LiveProps) {
  const room = useRoom();
  const { link, table, ui, players, seat } = room;
  // Only the panels read these two, so that opening one does not draw the table again.
  const tab = useSignal<string | null>(null);
  const page = useSignal<number | null>(null);
  const notes = useNotes(news.number);
  const prompt = players[seat ?? -1]?.bot ? null : news.prompt;
  const { answer, setPlan, setAlways, busy } = useAnswering(link, prompt, news.turn);
  const moved = stored(`${table.code}:moved:${seat}`, { game: 0, at: 0 });
  const since = moved.value.game === news.number ? moved.value.at : 0;

  const unguided: Play = {
    ...watching(table, players, seat, news),
    mode: tv ? "tv" : "live",
    // A shared device shows open hands only once all who hold it are out.
    view: (room.locals.every((each) => each.news.value?.open_view) && news.open_view) || news.view,
    prompt,
    always: link.me.value.always,
    busy,
    answer: (choice) => {
      moved.value = { game: news.number, at: news.events.length };
      answer(choice);
    },
    setPlan,
    setAlways,
    notebook: () => link.call<{ notebook: unknown }>("notebook").then(({ notebook }) => notebook),
    openNotebook: (about) => {
      page.value = about;
      tab.value = "notebook";
    },
    marks: (about) => notes.about(about).marks,
  };
  const { hurried, hurry } = useHurrying();
  const paced = usePaced(unguided, hurried ? undefined : ui.suspense);
  const { play: guided, panel: guide, note } = useGuide(useBubbles(paced));
  const { play, question } = useSecondThoughts(guided, ui);
  const begin = useLooking(play, !!guide);
  useAsideToasts(play);
  const ending = useEnding(play.result !== null);
  useAttention(news);
  const needed = isNeeded(link) && table.paused_by === null;
  useTitle(needed && t("app-title-my-move"), table.code);
  const summoned = needed && !!play.prompt;

  const story = <Story ui={ui} missedFrom={link.missedFrom.value} />;
  const tabs: Tab[] = [
    {
      id: "story",
      label: t("app-story"),
      content: (
        <>
          {tv && <Ticket code={table.code} />}
          {tv && !play.result && <Terms />}
          {tv && play.result && table.setup.games > 1 ? <Standings /> : story}
        </>
      ),
    },
  ];
  if (!tv) {
    tabs.push({
      id: "notebook",
      label: t("app-notebook"),
      content: <Notebook notes={notes} page={page} />,
    });
    if (!table.alone && !transport.local) tabs.push({ id: "chat", label: t("app-chat"), content: <Chat /> });
  }
  const openTab = (id: string | null) => {
    if (tab.value === "story") link.missedFrom.value = null;
    tab.value = id;
  };

  const openNotebook = () => {
    if (ui.Overview) page.value = null;
    openTab("notebook");
  };

  const after = tv ? (
    <LanguageButton />
  ) : (
    <>
      {passing && <IconButton icon="phone" label={t("app-pass-device")} onClick={passing.cover} />}
      {!passing && seat !== null && !table.alone && (
        <IconButton
          icon={covering.value ? "covered" : "eye"}
          label={t("app-cover")}
          pressed={covering.value}
          onClick={() => (covering.value = !covering.value)}
        />
      )}
      <span data-spot="notebook" class="row">
        <IconButton icon="notebook" label={t("app-notebook")} onClick={openNotebook} />
      </span>
      {!table.alone && <ChatButton tab={tab} onOpen={() => openTab("chat")} />}
    </>
  );

  return (
    <Frame
      {...{ ui, play, after, tabs, tab, guide, summoned }}
      before={tv ? <LeaveTv /> : <MenuButton />}
      onTab={openTab}
      strip={
        <>
          <Strip passing={passing} since={since} onStory={() => openTab("story")} />
          {!guide && <ClaimButton />}
        </>
      }
      dock={
        tableDock(room, play.result ? news : { ...news, result: null }, ending.reopen) ||
        (begin && <BeginDock onBegin={begin} />)
      }
      tools={<DockTools note={note} onHurry={hurry} />}
      curtain={tv && ending.shown && <TvEnding />}
    >
      {!tv && ending.shown && <Ending onClose={ending.close} />}
      {question}
      {table.practice && <Recall title={table.code} />}
      <Summons needed={summoned} />
      <Holding reading={!!begin || (!!guide && !!note && !note.choice)} />
    </Frame>
  );
}

/** The story's last line, unless the game waits for someone whom I can help. */
function Strip({ passing, since, onStory }: Pick<LiveProps, "passing"> & { since: number; onStory: () => void }) {
  const room = useRoom();
  const { link, table, players, hosting } = room;
  const free = !isNeeded(link);
  const { waiting, prompt } = usePlay();
  const away = waiting?.seats.find((seat) => players[seat]?.away && !players[seat].bot);
  if (free && passing?.next) {
    return (
      <Button tone="primary" icon="phone" onClick={passing.cover}>
        {t("app-pass-to", { name: nameAt(room, passing.next.me.value.seat) })}
      </Button>
    );
  }
  if (free && hosting && away !== undefined) {
    return (
      <Button
        icon="bot"
        onClick={() => link.send({ type: "stand_in", seat: away, on: true, person: table.seats[away]?.person })}
      >
        {t("app-away-stand-in", { name: nameAt(room, away) })}
      </Button>
    );
  }
  const missedFrom = wide.value ? null : link.missedFrom.value;
  return (
    <>
      <Ticker ui={room.ui} missedFrom={missedFrom} onOpen={onStory} />
      {prompt && missedFrom === null && <Recap ui={room.ui} since={since} onStory={onStory} />}
    </>
  );
}

function ChatButton({ tab, onOpen }: { tab: Signal<string | null>; onOpen: () => void }) {
  return <IconButton icon="chat" label={t("app-chat")} dot={useUnread(tab.value === "chat")} onClick={onOpen} />;
}

function Summons({ needed }: { needed: boolean }) {
  const on = needed && sheetIsOpen.value;
  return createPortal(
    <div class="summons" role="status">
      {on && <p>{t("app-title-my-move")}</p>}
    </div>,
    document.body,
  );
}
