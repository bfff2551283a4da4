import { useState } from "preact/hooks";
import { aloneAt } from "../app/device";
import { useLoaded, useTheme, useTitle } from "../app/hooks";
import { Loading, Notice, Page } from "../app/Page";
import { Poster } from "../app/Poster";
import { routes } from "../app/routes";
import { loadRuleset, type Options, packsIn, useRestoring } from "../app/ruleset";
import type { GameInfo } from "../generated/protocol";
import { NewTable } from "../home/NewTable";
import { aloneSettings, type Way } from "../home/open";
import { refusedAs } from "../net/api";
import { server } from "../net/server";
import { transport } from "../net/transport";
import { TableOptions } from "../rules/Rulebook";
import { t } from "../text";
import { Button } from "../ui/Button";
import { checked, explainHouse, loadForm } from "./asking";
import { withSwitches } from "./house";
import ShareSheet from "./ShareSheet";
import { type HouseSet, setInLink } from "./sets";

/** Where a link to house rules lands. `parts` are those after `house/`. */
export default function HousePage({ parts }: { parts: readonly string[] }) {
  const game = server.value.games.find(({ id }) => id === parts[0]);
  const set = setInLink(parts);
  useTheme(game?.id);
  useTitle(set?.name || t("app-house-rules"));
  if (!set) return <Refused why={t("app-house-bad-link")} />;
  if (!game) return <Refused why={t("app-house-no-game", { name: parts[0] ?? "" })} />;
  return <Offer game={game} set={set} />;
}

function Refused({ why }: { why: string }) {
  return (
    <Notice says={why}>
      <Button href={routes.home}>{t("app-home")}</Button>
    </Notice>
  );
}

/** With the packs and the options that bring in the cards which the set has changed. */
async function optionsFor(game: GameInfo, { house }: HouseSet): Promise<Options> {
  const options = await checked(game.id, { house });
  return withSwitches(options, await loadForm(game.id, options), game.options);
}

function Offer({ game, set }: { game: GameInfo; set: HouseSet }) {
  const [open, setOpen] = useState<Way | "share" | null>(null);
  const close = () => setOpen(null);
  useRestoring();
  const { value: options, error, retry } = useLoaded(() => optionsFor(game, set), []);
  // Again after playing alone was considered, which puts other options in force.
  const told = useLoaded(
    async () => options && open !== "alone" && loadRuleset(game.id, options),
    [options, open === "alone"],
  );
  if (refusedAs(error, "bad_setup")) return <Refused why={explainHouse(game.id, error)} />;
  if (!options || told.value === undefined)
    return <Loading error={error ?? told.error} retry={error ? retry : told.retry} />;

  const playAlone = () => {
    const settings = aloneSettings(game);
    const packs = [...new Set([...packsIn(settings.options), ...packsIn(options)])].sort();
    aloneAt(game.id).value = { ...settings, options: { ...settings.options, ...options, packs } };
    setOpen("alone");
  };
  const footer = (
    <>
      <Button onClick={playAlone}>{t("app-way-alone")}</Button>
      <Button tone="primary" onClick={() => setOpen("friends")}>
        {t(transport.local ? "app-site-way-friends" : "app-way-friends")}
      </Button>
    </>
  );
  return (
    <Page title={t("app-house-rules")} footer={footer}>
      <div class="narrow stack">
        <Poster game={game.id}>
          <h3>
            <bdi>{set.name}</bdi>
          </h3>
          <TableOptions game={game.id} options={options} />
          <Button icon="link" onClick={() => setOpen("share")}>
            {t("app-house-share")}
          </Button>
        </Poster>
      </div>
      {open === "share" && <ShareSheet game={game.id} options={options} name={set.name} onClose={close} />}
      {open && open !== "share" && <NewTable game={game} way={open} options={options} onClose={close} />}
    </Page>
  );
}
