import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useTitle } from "../app/hooks";
import { LanguageButton } from "../app/Page";
import { routes } from "../app/routes";
import { Art } from "../art";
import type { TableView } from "../generated/protocol";
import { type GameUi, nameAt, type Player } from "../kit";
import { Link } from "../net/link";
import { Story, Ticker } from "../story/Story";
import { t } from "../text";
import { Button, IconButton } from "../ui/Button";
import { clearToasts } from "../ui/toast";
import { whoPaused } from "./docks";
import { Frame } from "./Frame";
import { watching } from "./watching";

interface PassCoverProps {
  links: readonly Link[];
  table: TableView;
  ui: GameUi;
  players: readonly Player[];
  next?: Link;
  onTake: (link: Link) => void;
}

/** What a shared device shows while it changes hands: the table as a spectator is sent it, and who should take it. */
export function PassCover({ links, table, ui, players, next, onTake }: PassCoverProps) {
  const [spectator] = useState(() => new Link(table.code, null));
  useEffect(() => () => spectator.stop(), []);
  // The reason why a card could not be played is a secret of whoever held the device.
  useLayoutEffect(clearToasts, []);
  const tab = useSignal<string | null>(null);
  const setTab = (id: string | null) => (tab.value = id);
  const news = spectator.news.value;
  const name = (link: Link) => nameAt({ players }, link.me.value.seat);
  const paused = table.paused_by !== null && whoPaused(table);
  const due = paused || table.stopped ? undefined : next;
  const face = players[due?.me.value.seat ?? -1]?.portrait;
  const says =
    paused || (due ? t("app-pass-to", { name: name(due) }) : t(table.stopped ? "app-stopped" : "app-who-holds"));
  useTitle(says);

  const dock = (
    <section class="pass-cover" aria-label={t("app-pass-device")} data-asking={!!due}>
      <div class="row">
        {face && <Art of={face} class="portrait" />}
        <div class="grow">
          <h2 aria-live="polite">{says}</h2>
          <p class="muted small">{t(paused ? "app-paused.does" : "app-pass-note")}</p>
        </div>
        {paused && (
          <Button tone="primary" icon="play" onClick={() => links[0]?.send({ type: "pause", paused: false })}>
            {t("app-resume")}
          </Button>
        )}
      </div>
      <div class="row wrap even">
        {links.map((link) => (
          <Button key={link.token} tone={link === due ? "primary" : undefined} onClick={() => onTake(link)}>
            {t("app-i-am", { name: name(link) })}
          </Button>
        ))}
      </div>
    </section>
  );
  const openStory = () => setTab("story");
  return (
    <Frame
      ui={news ? ui : { ...ui, Table: () => null, status: () => t("app-table-code", { code: table.code }) }}
      play={{ ...watching(table, players, null, news), openNotebook: openStory }}
      before={<IconButton icon="home" label={t("app-home")} href={routes.home} />}
      after={<LanguageButton />}
      tabs={[{ id: "story", label: t("app-story"), content: <Story ui={ui} /> }]}
      onTab={setTab}
      strip={<Ticker ui={ui} onOpen={openStory} />}
      {...{ tab, dock }}
    />
  );
}
