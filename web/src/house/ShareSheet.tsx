import { useState } from "preact/hooks";
import { useLoaded } from "../app/hooks";
import { Problem } from "../app/Page";
import type { Options } from "../app/ruleset";
import { CopyLink } from "../lobby/Share";
import { explain } from "../net/api";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Form, TextField } from "../ui/fields";
import { Sheet } from "../ui/Sheet";
import { toast } from "../ui/toast";
import { checked, loadForm } from "./asking";
import { areAlike, houseIn } from "./house";
import { keepSet, keptAt, LONGEST_NAME, linkTo, saveFile, tidyName } from "./sets";

interface ShareProps {
  game: string;
  options: Options;
  /** The name that they came with. */
  name?: string;
  onClose: () => void;
}

/** Names the house rules in force, keeps them on this device, and gives them as a link or a file. */
export default function ShareSheet({ game, options, name: given = "", onClose }: ShareProps) {
  // A program may have set the table up, and spelt its house in any way that a host reads.
  const load = () => Promise.all([loadForm(game, options), checked(game, options).then(houseIn)]);
  const { value, error } = useLoaded(load, [JSON.stringify(options)]);
  const kept = keptAt(game).value;
  const [typed, setTyped] = useState(kept.find((set) => areAlike(set.house, houseIn(options)))?.name ?? given);
  const [unnamed, setUnnamed] = useState(false);
  const name = tidyName(typed);
  const [form, house] = value ?? [undefined, houseIn(options)];
  const set = { name: name || t("app-house-rules"), house };
  const action = kept.some((other) => other.name === name && !areAlike(other.house, house)) ? "replace" : "keep";
  const keep = () => {
    setUnnamed(!name);
    if (!name) return;
    keepSet(game, set);
    toast(t("app-house-kept", { name }));
  };
  return (
    <Sheet title={t("app-house-share")} onClose={onClose}>
      <Form onSubmit={keep} class="row">
        <TextField bare label={t("app-house-name")} value={typed} maxLength={LONGEST_NAME} onChange={setTyped} />
        <Button tone="primary">{t(`app-house-${action}`)}</Button>
      </Form>
      <Problem>{unnamed && !name ? t("app-house-name-needed") : error ? explain(error) : ""}</Problem>
      <p class="muted small">{t(`app-house-${action}.does`)}</p>
      {form && (
        <>
          <div>
            <p class="label">{t("app-house-link")}</p>
            <CopyLink link={linkTo(game, set)} />
          </div>
          <Button icon="download" note={t("app-house-save.does")} onClick={() => saveFile(game, form, set)}>
            {t("app-house-save")}
          </Button>
        </>
      )}
    </Sheet>
  );
}
