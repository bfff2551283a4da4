import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { wide } from "../app/hooks";
import type { GameUi, Play } from "../kit";
import { DockSlots } from "../kit/Dock";
import { PlayContext } from "../kit/play";
import { Travel } from "../kit/Travel";
import { Narrator } from "../story/Story";
import { t } from "../text";
import { Segments } from "../ui/fields";
import { Sheet, sheetIsOpen } from "../ui/Sheet";

export interface Tab {
  id: string;
  label: string;
  content: ComponentChildren;
}

interface FrameProps {
  ui: GameUi;
  play: Play;
  /** Buttons to the left and to the right of the game's status. */
  before: ComponentChildren;
  after?: ComponentChildren;
  /** Beside the table where there is room; else in a sheet, while `tab` names one. */
  tabs: readonly Tab[];
  tab: Signal<string | null>;
  onTab: (id: string | null) => void;
  /** The line between the table and my cards. */
  strip: ComponentChildren;
  guide?: ComponentChildren;
  /** Takes the place of the game's dock. */
  dock?: ComponentChildren;
  tools?: ComponentChildren;
  /** Takes the place of the whole table. */
  curtain?: ComponentChildren;
  /** While a sheet is open, the call to move lies over the bar, and the status gives way. */
  summoned?: boolean;
  children?: ComponentChildren;
}

/** The screen around a game's table, live or replayed. */
export function Frame(props: FrameProps) {
  const { ui, play, before, after, tabs, tab, onTab, strip, guide, dock, tools, curtain, children } = props;
  return (
    <PlayContext.Provider value={play}>
      <div class="frame" data-mode={play.mode} data-seated={play.seat !== null}>
        <Bar summoned={props.summoned}>
          {before}
          <h1 class="frame-status grow">{play.result ? t("app-game-over") : ui.status(play)}</h1>
          {after}
        </Bar>
        {curtain || (
          <main class="board" data-prompt={play.prompt?.id} data-kind={play.prompt?.kind} data-busy={play.busy}>
            {guide}
            <DockSlots.Provider value={{ tools, replaced: !!dock }}>
              <ui.Table play={play} />
            </DockSlots.Provider>
            {dock}
            <div class="strip">{strip}</div>
            <Narrator />
            <Travel moves={ui.moves} />
          </main>
        )}
        <Panels {...{ tabs, tab, onTab }} />
      </div>
      {children}
    </PlayContext.Provider>
  );
}

function Bar({ summoned, children }: Pick<FrameProps, "summoned" | "children">) {
  return (
    <header class="bar" data-summoned={summoned && sheetIsOpen.value}>
      {children}
    </header>
  );
}

function Panels({ tabs, tab, onTab }: Pick<FrameProps, "tabs" | "tab" | "onTab">) {
  const shown = tabs.find(({ id }) => id === tab.value) ?? (wide.value ? tabs[0] : undefined);
  const switcher = shown && tabs.length > 1 && (
    <Segments
      bare
      label={t("app-panels")}
      value={shown.id}
      among={tabs.map(({ id, label }) => [id, label])}
      onChange={onTab}
    />
  );
  if (wide.value) {
    return (
      <aside class="side stack" aria-label={shown?.label}>
        {switcher}
        {shown?.content}
      </aside>
    );
  }
  return shown ? (
    <Sheet tall title={shown.label} head={switcher} onClose={() => onTab(null)}>
      {shown.content}
    </Sheet>
  ) : null;
}
