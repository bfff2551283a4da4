import { packsIn } from "../app/ruleset";
import { useRoom } from "../table/room";
import { changesTold, t } from "../text";
import { optionName } from "./Options";

/** What the table has agreed on, for a screen that has no settings to look at. */
export function Terms() {
  const { setup, played, phase, puts_out } = useRoom().table;
  const { game, options, games } = setup;
  const tournament =
    phase === "playing"
      ? t("app-tournament-of.now", { number: played + 1, of: games })
      : t("app-tournament-of", { of: games });
  const variants = Object.keys(options).filter((name) => options[name] === true);
  const terms = [...(games > 1 ? [tournament] : []), ...variants.map((name) => optionName(game, name))];
  terms.push(...packsIn(options).map((name) => t(`${game}-pack-${name}`)));
  if (changesTold(game).length > 0) terms.push(t("app-house-rules"));
  if (puts_out && setup.open_when_out) terms.push(t("app-setting-open_when_out"));
  if (terms.length === 0) return null;
  return (
    <ul class="terms" aria-label={t("app-table-options")}>
      {terms.map((term) => (
        <li key={term}>{term}</li>
      ))}
    </ul>
  );
}
