import type { Remark } from "../generated/protocol";
import { type GameUi, usePlay } from "../kit";
import { lastRound, turnAt } from "../story/lines";
import { t } from "../text";
import { Icon } from "../ui/Icon";
import { remarksOn, tellRemark } from "./words";

/** Set apart from the deeds around it, since it may be a lie. */
export function Said({ remark }: { remark: Remark }) {
  return (
    <p class="said" data-claim={remark.claim}>
      {remark.claim && (
        <small class="said-tag">
          <Icon name="speak" /> {t("app-make-claim.tag")}
        </small>
      )}
      {tellRemark(usePlay(), remark)}
    </p>
  );
}

/** A page of the notebook keeps no more. */
const KEPT = 8;

/** For the notebook: a player's claims, the latest first. */
export function ClaimsOf({ seat, ui }: { seat: number; ui: GameUi }) {
  const play = usePlay();
  const earliest = play.fromMemory ? lastRound(play.events, ui.turnOf) : 0;
  const claims = remarksOn(play).filter((said) => said.claim && said.seat === seat && said.at > earliest);
  if (claims.length === 0) return null;
  return (
    <section class="claims-of">
      <h3 class="label">
        {t("app-claims-of", { name: play.players[seat]?.name ?? "" })} <small>{t("app-claims-of.does")}</small>
      </h3>
      {claims
        .slice(-KEPT)
        .reverse()
        .map((remark, place) => (
          <p class="said" data-claim key={place}>
            <small class="turn-number">
              {t("app-turn-number", { turn: turnAt(play.events, remark.at - 1, ui.turnOf) })}
            </small>
            {tellRemark(play, { ...remark, temper: undefined })}
          </p>
        ))}
    </section>
  );
}

/** A bot's word on the game's end, which the results would cover. */
export function LastWords() {
  const play = usePlay();
  const last = remarksOn(play).pop();
  return last && !last.claim && last.at >= play.events.length - 1 ? <Said remark={last} /> : null;
}
