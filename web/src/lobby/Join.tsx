import { useEffect, useState } from "preact/hooks";
import { myName, retryAt } from "../app/device";
import { useAttempt, useTitle } from "../app/hooks";
import { Notice, Page, Problem } from "../app/Page";
import { Poster } from "../app/Poster";
import { routes } from "../app/routes";
import type { TableView } from "../generated/protocol";
import { refusedAs } from "../net/api";
import { transport } from "../net/transport";
import { list, t } from "../text";
import { Button } from "../ui/Button";
import { Form, TextField } from "../ui/fields";
import { Knock, knockAt } from "./Knock";
import { takeSeat } from "./seat";

/** Why nobody can sit down just now, if that is so. */
export function whyNoSeat({ code, phase, setup, seats }: TableView): string {
  // One of the seats may be his already.
  if (retryAt(code).value) return "";
  if (setup.locked) return t("app-refused-locked");
  if (phase === "playing") return t("app-join-running");
  return seats.every(({ name }) => name !== null) ? t("app-refused-table_full") : "";
}

/** Takes the next free seat for this device's owner or, with `onSeated`, for one more person who shares it. */
export function SeatForm({ code, onSeated }: { code: string; onSeated?: () => void }) {
  const [name, setName] = useState(onSeated ? "" : myName.value);
  const { attempt, error, problem } = useAttempt();
  const sit = async () => {
    if (!onSeated) myName.value = name;
    await takeSeat(code, "seats", { name });
    onSeated?.();
  };
  return (
    <Form onSubmit={() => attempt(sit)}>
      <TextField
        focus
        holds="name"
        label={t(onSeated ? "app-their-name" : "app-your-name")}
        value={name}
        onChange={setName}
      />
      <Problem>
        {!onSeated && refusedAs(error, "name_taken") ? `${problem} ${t("app-knock.instead")}` : problem}
      </Problem>
      <Button tone="primary">{t("app-sit-down")}</Button>
    </Form>
  );
}

export function Join({ table }: { table: TableView }) {
  const { code, setup, seats } = table;
  const people = seats.flatMap(({ name }) => name ?? []);
  const why = whyNoSeat(table);
  const knocking = seats.some(({ person }) => person === knockAt(code).value.person);
  useTitle(code);
  return (
    <Page title={t("app-table-code", { code })}>
      <div class="narrow stack">
        {!knocking && (
          <Poster game={setup.game}>
            <p class="muted">{t(`game-${setup.game}.does`)}</p>
            {people.length > 0 && <p>{t("app-seated", { names: list(people) })}</p>}
            {!!setup.options.house && <p class="muted small">{t("app-house-rules")}</p>}
            {table.puts_out && setup.open_when_out && <p class="muted small">{t("app-setting-open_when_out")}</p>}
          </Poster>
        )}
        {!knocking && !why && <SeatForm code={code} />}
        {!transport.local && <Knock table={table} />}
        {!knocking && why && <p role="status">{why}</p>}
        <div class="row even">
          <Button icon="eye" href={routes.watch(code)}>
            {t("app-watch")}
          </Button>
          {!transport.local && (
            <Button icon="tv" href={routes.tv(code)}>
              {t("app-tv")}
            </Button>
          )}
        </div>
      </div>
    </Page>
  );
}

/** Where a one-use link lands. It waits for a tap, so that a chat app's preview of the link does not use it up. */
export function Claim({ code, ticket }: { code: string; ticket: string }) {
  const [name, setName] = useState("");
  const [needsName, setNeedsName] = useState(false);
  const { attempt, error, problem } = useAttempt();
  useTitle(code);
  useEffect(() => void (refusedAs(error, "name_blank") && setNeedsName(true)), [error]);
  const claim = async () => {
    await takeSeat(code, "claims", { ticket, name });
    location.replace(routes.table(code));
  };
  return (
    <Notice says={t("app-claim", { code })}>
      <Form onSubmit={() => attempt(claim)}>
        {needsName && <TextField holds="name" label={t("app-your-name")} value={name} onChange={setName} />}
        <Problem>{problem}</Problem>
        <Button tone="primary">{t("app-claim-seat")}</Button>
      </Form>
    </Notice>
  );
}
