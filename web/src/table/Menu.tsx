import type { ComponentChildren, ComponentType } from "preact";
import { useState } from "preact/hooks";
import { guideAt } from "../app/device";
import { LanguageSwitch } from "../app/Page";
import { routes } from "../app/routes";
import { covering } from "../kit/Secret";
import { MoveSeat } from "../lobby/SeatSheet";
import { Seats } from "../lobby/Seats";
import { TableSettings } from "../lobby/Settings";
import { CopyLink, Invite } from "../lobby/Share";
import { address } from "../net/server";
import { transport } from "../net/transport";
import { Rulebook, TableOptions } from "../rules/Rulebook";
import { showingLines } from "../talk/words";
import { t } from "../text";
import { Button, IconButton, MenuItem } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Segments, Toggle } from "../ui/fields";
import type { IconName } from "../ui/Icon";
import { Sheet } from "../ui/Sheet";
import { buzz, canBuzz, sound } from "./attention";
import { useRoom } from "./room";
import { Standings } from "./Standings";

export function MenuButton() {
  const [open, setOpen] = useState(false);
  return (
    <span data-spot="menu" class="row">
      <IconButton icon="menu" label={t("app-menu")} onClick={() => setOpen(true)} />
      {open && <Menu onClose={() => setOpen(false)} />}
    </span>
  );
}

/** A line of the menu that opens a sheet of its own. */
function Submenu(props: { icon: IconName; title: string; tall?: boolean; children: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <MenuItem icon={props.icon} onClick={() => setOpen(true)}>
        {props.title}
      </MenuItem>
      {open && (
        <Sheet title={props.title} tall={props.tall} onClose={() => setOpen(false)}>
          {props.children}
        </Sheet>
      )}
    </>
  );
}

function Menu({ onClose }: { onClose: () => void }) {
  const { link, table, seat, hosting, players } = useRoom();
  const [moving, setMoving] = useState(false);
  const { code, setup, phase } = table;
  const playing = seat !== null && phase === "playing";
  const andClose = (command: Parameters<typeof link.send>[0]) => () => {
    link.send(command);
    onClose();
  };
  return (
    <Sheet title={table.practice ? t("app-practice.title") : t("app-table-code", { code })} onClose={onClose}>
      <ResumeGuide onDone={onClose} />
      {playing && (
        <div class="menu">
          {table.paused_by === null && (
            <MenuItem icon="pause" onClick={andClose({ type: "pause", paused: true })}>
              {t("app-pause")}
            </MenuItem>
          )}
          {!players[seat]?.bot && (
            <MenuItem icon="bot" note={t("app-stand-in.does")} onClick={andClose({ type: "stand_in", seat, on: true })}>
              {t("app-stand-in")}
            </MenuItem>
          )}
        </div>
      )}
      <div class="menu-tiles">
        <Submenu tall icon="book" title={t("app-rules")}>
          <TableOptions game={setup.game} options={setup.options} />
          <Rulebook game={setup.game} />
        </Submenu>
        {setup.games > 1 && (
          <Submenu icon="trophy" title={t("app-standings")}>
            <Standings />
          </Submenu>
        )}
        {phase !== "lobby" && (
          <Submenu icon="person" title={t("app-players")}>
            <Seats />
            {table.spectators > 0 && <p class="muted small">{t("app-spectators", { count: table.spectators })}</p>}
          </Submenu>
        )}
        {!transport.local && (
          <>
            <Submenu icon="link" title={t("app-invite")}>
              <Invite code={code} />
            </Submenu>
            <Submenu icon="tv" title={t("app-tv")}>
              <p>{t("app-tv.does")}</p>
              <CopyLink link={address() + routes.tv(code)} />
              <Button icon="tv" href={routes.tv(code)}>
                {t("app-tv-here")}
              </Button>
            </Submenu>
            {seat !== null && (
              <MenuItem icon="phone" onClick={() => setMoving(true)}>
                {t("app-move-seat")}
              </MenuItem>
            )}
          </>
        )}
        {phase !== "lobby" && (
          <Submenu icon="settings" title={t("app-table-settings")}>
            <TableSettings />
          </Submenu>
        )}
        {hosting && phase === "playing" && <AbandonButton as={MenuItem} />}
        <MenuItem icon="home" href={routes.home}>
          {t("app-home")}
        </MenuItem>
      </div>
      <LanguageSwitch />
      {seat !== null && <Preferences />}
      {moving && seat !== null && <MoveSeat link={link} seat={seat} onClose={() => setMoving(false)} />}
    </Sheet>
  );
}

function ResumeGuide({ onDone }: { onDone: () => void }) {
  const { link, table, ui, seat } = useRoom();
  const [asking, setAsking] = useState(false);
  if (!table.guide_closed || seat === null || guideAt(table.code).value.step >= ui.guide.steps.length) return null;
  const resume = () => {
    link.send({ type: "guide", on: true });
    onDone();
  };
  return (
    <div class="menu">
      <MenuItem icon="bulb" onClick={() => setAsking(true)}>
        {t("app-guide-resume")}
      </MenuItem>
      {asking && (
        <Confirm
          title={t("app-guide-resume.ask")}
          action={t("app-guide-resume")}
          onConfirm={resume}
          onClose={() => setAsking(false)}
        >
          <p>{t("app-guide-resume.does")}</p>
        </Confirm>
      )}
    </div>
  );
}

function Preferences() {
  const { link, table } = useRoom();
  return (
    <>
      <Segments
        label={t("app-speed")}
        value={table.setup.speed}
        among={(["slow", "normal", "fast"] as const).map((speed) => [speed, t(`app-speed-${speed}`)])}
        onChange={(speed) => link.send({ type: "speed", speed })}
      />
      <Toggle
        label={t("app-cover")}
        note={t("app-cover.does")}
        value={covering.value}
        onChange={(on) => (covering.value = on)}
      />
      <Toggle
        label={t("app-lines")}
        note={t("app-lines.does")}
        value={showingLines.value}
        onChange={(on) => (showingLines.value = on)}
      />
      <Toggle label={t("app-sound")} value={sound.value} onChange={(on) => (sound.value = on)} />
      {canBuzz && <Toggle label={t("app-buzz")} value={buzz.value} onChange={(on) => (buzz.value = on)} />}
    </>
  );
}

type Pressable = ComponentType<{ icon: IconName; onClick: () => void; children: ComponentChildren }>;

export function AbandonButton({ as: Pressable }: { as: Pressable }) {
  const { link } = useRoom();
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Pressable icon="flag" onClick={() => setAsking(true)}>
        {t("app-abandon")}
      </Pressable>
      {asking && (
        <Confirm
          title={t("app-abandon.ask")}
          action={t("app-abandon")}
          onConfirm={() => link.send({ type: "abandon" })}
          onClose={() => setAsking(false)}
        >
          <p>{t("app-abandon.does")}</p>
        </Confirm>
      )}
    </>
  );
}
