import { useState } from "preact/hooks";
import { routeIn } from "../app/code";
import { Problem } from "../app/Page";
import { Refusal } from "../net/api";
import { t } from "../text";
import { Button } from "../ui/Button";
import { Form, TextField } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { Sheet } from "../ui/Sheet";
import { checked, explainHouse, readFile } from "./asking";
import { type House, houseIn } from "./house";
import { setInLink } from "./sets";

/** Takes a house from a file or from a link, whichever host the link leads to. A wrong one changes nothing. */
export function OpenSheet(props: { game: string; onOpen: (house: House) => void; onClose: () => void }) {
  const { game } = props;
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState("");
  const refuse = (error: unknown) => setProblem(explainHouse(game, error));
  const take = (options: { house?: unknown }) => {
    props.onOpen(houseIn(options));
    props.onClose();
  };
  const openFile = (picker: HTMLInputElement) => {
    const [file] = picker.files ?? [];
    // Emptied, so that the same file can be picked again once it is mended.
    if (file)
      readFile(game, file)
        .then(take, refuse)
        .finally(() => (picker.value = ""));
  };
  const openLink = () => {
    const [, page, ...parts] = routeIn(typed)?.replace(/\?.*/, "").split("/") ?? [];
    const set = setInLink(parts);
    if (page !== "house" || !set) return setProblem(t(page === "house" ? "app-house-bad-link" : "app-house-no-link"));
    const [its = ""] = parts;
    if (its === game) return void checked(game, { house: set.house }).then(take, refuse);
    refuse(new Refusal({ code: "bad_setup", message: "", reason: "house_other_game", arguments: { game: its } }));
  };
  return (
    <Sheet title={t("app-house-open")} onClose={props.onClose}>
      <div class="menu">
        <label class="menu-item file-picker">
          <Icon name="file" />
          {t("app-house-open-file")}
          <input type="file" onChange={(event) => openFile(event.currentTarget)} />
        </label>
      </div>
      <Form onSubmit={openLink} class="row">
        <TextField bare label={t("app-house-paste")} value={typed} onChange={setTyped} />
        <Button>{t("app-house-open-link")}</Button>
      </Form>
      <Problem>{problem}</Problem>
    </Sheet>
  );
}
