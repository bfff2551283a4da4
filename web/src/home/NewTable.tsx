import { useState } from "preact/hooks";
import { type AloneSettings, aloneAt, myName } from "../app/device";
import { useAttempt, useLoaded } from "../app/hooks";
import { Problem } from "../app/Page";
import { loadRuleset, type Options, rulesetKey } from "../app/ruleset";
import type { GameInfo } from "../generated/protocol";
import { explainHouse } from "../house/asking";
import { HouseRules } from "../house/HouseRules";
import { withHouse } from "../house/house";
import { LevelSwitch, Switches } from "../lobby/Options";
import { server } from "../net/server";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Form, Stepper, TextField } from "../ui/fields";
import { Sheet } from "../ui/Sheet";
import { aloneSettings, openTable, usualPlayers, type Way } from "./open";

interface NewTableProps {
  game: GameInfo;
  way: Way;
  /** For a table with friends. Alone, he plays as he last did. */
  options?: Options;
  onClose: () => void;
}

/** The page that shows it must be `useRestoring`. */
export function NewTable({ game, way, options, onClose }: NewTableProps) {
  const [players, setPlayers] = useState(usualPlayers(game));
  const [password, setPassword] = useState("");
  const { attempt, error } = useAttempt();
  const open = () => attempt(() => openTable(way, game, { players, password, options }));
  const range = { min: game.min_players, max: game.max_players };
  const alone = way === "alone";
  const problem = <Problem>{error ? explainHouse(game.id, error) : ""}</Problem>;
  const deal = (
    <div class="stack">
      {problem}
      <Button tone="primary" onClick={open}>
        {t("app-deal")}
      </Button>
    </div>
  );
  return (
    <Sheet title={t(`game-${game.id}`)} onClose={onClose} tall={alone} footer={alone && deal}>
      <Form onSubmit={open}>
        {!alone && (
          <TextField
            focus
            holds="name"
            label={t("app-your-name")}
            value={myName.value}
            onChange={(name) => (myName.value = name)}
          />
        )}
        {server.value.password && <TextField label={t("app-password")} value={password} onChange={setPassword} />}
        {way === "friends" && <Stepper label={t("app-seats")} value={players} onChange={setPlayers} {...range} />}
        {way === "friends" && <p class="muted small">{t("app-new-table-note")}</p>}
        {!alone && problem}
        {!alone && <Button tone="primary">{t("app-open-table")}</Button>}
      </Form>
      {alone && <AloneFields game={game} />}
    </Sheet>
  );
}

function AloneFields({ game }: { game: GameInfo }) {
  const settings = aloneSettings(game);
  const { options, players } = settings;
  const words = useLoaded(() => loadRuleset(game.id, options), [rulesetKey(game.id, options)]);
  const change = (changes: Partial<AloneSettings>) => (aloneAt(game.id).value = { ...settings, ...changes });
  return (
    <>
      <Stepper
        label={t("app-seats")}
        value={players}
        min={game.min_players}
        max={game.max_players}
        onChange={(players) => change({ players })}
      />
      {game.levels && (
        <LevelSwitch label={t("app-level")} value={settings.level} onChange={(level) => change({ level })} />
      )}
      <Problem>{words.error ? explainHouse(game.id, words.error) : ""}</Problem>
      {/* Rules that this host no longer takes must not stand between him and a game. */}
      {!!words.error && !!options.house && (
        <Button onClick={() => change({ options: withHouse(options, {}) })}>{t("app-house-printed")}</Button>
      )}
      {words.value !== undefined && (
        <>
          <Switches game={game} options={options} onChange={(options) => change({ options })} />
          {game.house && (
            <>
              <h3>{t("app-house-rules")}</h3>
              <HouseRules game={game} options={options} players={players} onChange={(options) => change({ options })} />
            </>
          )}
        </>
      )}
      {!options.house && <p class="muted small">{t("app-alone-note")}</p>}
    </>
  );
}
