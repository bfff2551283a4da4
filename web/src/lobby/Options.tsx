import { packsIn } from "../app/ruleset";
import type { GameInfo, Level } from "../generated/protocol";
import { withoutCardsOf } from "../house/asking";
import { complain } from "../net/api";
import { has, t } from "../text";
import { Segments, Toggle } from "../ui/fields";

export function LevelSwitch(props: { label: string; value?: Level; onChange: (level: Level) => void }) {
  const among = (["easy", "normal", "hard", "expert"] as const).map(
    (level) => [level, t(`app-level-${level}`)] as const,
  );
  return (
    <Segments<Level | undefined>
      {...props}
      value={props.value}
      among={among}
      onChange={(level) => level && props.onChange(level)}
    />
  );
}

export const switchesOf = ({ options }: GameInfo) =>
  Object.keys(options).filter((name) => typeof options[name] === "boolean");

export const optionName = (game: string, name: string) =>
  has(`${game}-option-${name}`) ? t(`${game}-option-${name}`) : name;

export const optionNote = (game: string, name: string) =>
  has(`${game}-option-${name}.does`) ? t(`${game}-option-${name}.does`) : undefined;

type Options = Record<string, unknown>;

function withPack({ packs: before, ...options }: Options, name: string, on: boolean): Options {
  const packs = [...packsIn({ packs: before }).filter((each) => each !== name), ...(on ? [name] : [])].sort();
  return packs.length > 0 ? { ...options, packs } : options;
}

/** A game's variants and packs. Its words must have been loaded. */
export function Switches(props: { game: GameInfo; options: Options; onChange: (options: Options) => void }) {
  const { game, options, onChange } = props;
  const setPack = (name: string, on: boolean) => {
    if (on || !options.house) onChange(withPack(options, name, on));
    else withoutCardsOf(name, game.id, options).then((rest) => onChange(withPack(rest, name, on)), complain);
  };
  return (
    <>
      {switchesOf(game).map((name) => (
        <Toggle
          key={name}
          label={optionName(game.id, name)}
          note={optionNote(game.id, name)}
          value={!!(options[name] ?? game.options[name])}
          onChange={(on) => onChange({ ...options, [name]: on })}
        />
      ))}
      {game.packs.map((name) => (
        <Toggle
          key={name}
          label={t(`${game.id}-pack-${name}`)}
          note={t(`${game.id}-pack-${name}.does`)}
          value={packsIn(options).includes(name)}
          onChange={(on) => setPack(name, on)}
        />
      ))}
    </>
  );
}
