import { createPortal } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { myTables } from "../app/device";
import { useTitle } from "../app/hooks";
import { routes } from "../app/routes";
import { Link } from "../net/link";
import { callPlayer } from "../table/attention";
import { isNeeded } from "../table/sharing";
import { t } from "../text";
import { Button } from "../ui/Button";

const EVENING_MS = 12 * 60 * 60 * 1000;

/** The lines of this device's seats at the table that it last shared with others tonight. */
function listen(): Link[] {
  const [latest] = Object.entries(myTables.peek())
    .filter(([, { company, seen }]) => company && Date.now() - seen < EVENING_MS)
    .sort(([, a], [, b]) => b.seen - a.seen);
  return latest ? latest[1].tokens.map((token) => new Link(latest[0], token)) : [];
}

/** Keeps his place at his table while he is on another page or at practice, and calls him back when it plays on. */
export function Recall({ title }: { title: string }) {
  const [links] = useState(listen);
  useEffect(
    () => () => {
      for (const link of links) link.stop();
    },
    [],
  );
  const live = links.filter((link) => link.table.value && !link.ended.value);
  const playing = live.find((link) => link.table.value?.phase === "playing");
  const felt = useRef(new Map<Link, number>()).current;
  for (const link of live) if (!felt.has(link)) felt.set(link, link.me.value.nudges);
  const nudges = live.reduce((sum, link) => sum + link.me.value.nudges - (felt.get(link) ?? 0), 0);
  const needed = live.some(isNeeded);
  const says = playing && t(needed ? (nudges > 0 ? "app-recall.nudged" : "app-recall.move") : "app-recall");
  useEffect(() => void (playing && callPlayer()), [playing, nudges]);
  useTitle(says, title);
  return createPortal(
    <div role="status">
      {playing && (
        <div class="recall row">
          <p class="grow">{says}</p>
          <Button href={routes.table(playing.code)}>{t("app-recall.back")}</Button>
        </div>
      )}
    </div>,
    document.body,
  );
}
