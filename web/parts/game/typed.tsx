/** Prizes and a pool that a host typed: how far they are from the money, and what to do about it. */

import { computed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Button } from "../../ui/components.tsx";
import { _ } from "../../words/index.ts";
import { cash, commands, configure, game, settings } from "./state.ts";

const MAX_LISTED = 3;

export const hasDeal = computed(() => game.value.players.some(({ dealt }) => dealt));
/** Positive if the prizes come to more than the pool. */
export const prizeGap = computed(() => game.value.summary.prizes - game.value.pool);

const moreOrLess = (gap: number) =>
  gap > 0 ? _("{amount} more", { amount: cash(gap) }) : _("{amount} less", { amount: cash(-gap) });

export function prizeGapInWords(): string {
  const { pool, prizesTyped } = game.value;
  if (!prizeGap.value) return "";
  const amounts = { more_or_less: moreOrLess(prizeGap.value), pool: cash(pool) };
  return prizesTyped
    ? _("The typed prizes are {more_or_less} than the {pool} pool.", amounts)
    : _("The locked prizes are {more_or_less} than the {pool} pool.", amounts);
}

/** Empty if the pool would be the same without the typed one. */
export function poolGapInWords(): string {
  const { pool, raised } = game.value;
  const { poolOverride, guarantee, deductions } = settings.value;
  if (poolOverride === null || pool === Math.max(raised, guarantee) || pool === raised) return "";
  const amounts = {
    the_pool: pool === poolOverride ? _("The typed pool") : _("The pool"),
    more_or_less: moreOrLess(pool - raised),
    amount: cash(raised),
  };
  return deductions.length
    ? _("{the_pool} is {more_or_less} than the {amount} collected, after deductions.", amounts)
    : _("{the_pool} is {more_or_less} than the {amount} collected.", amounts);
}

export const clearPool = () =>
  configure({ poolOverride: null }, _("The pool follows what is collected."));

function Note(props: { text: string; warning?: boolean; children?: ComponentChildren }) {
  return (
    <div class={`money-note ${props.warning ? "gap" : ""}`}>
      <span>{props.text}</span>
      <div>{props.children}</div>
    </div>
  );
}

export function TypedPrizes() {
  const { prizesTyped, payouts } = game.value;
  const { lockPayouts, timer } = settings.value;
  const gap = prizeGapInWords();
  if (lockPayouts) {
    const text = `${_("The payouts are locked, so they stay as they are whoever buys in.")} ${gap}`;
    return (
      <Note text={text} warning={Boolean(gap)}>
        <Button act={() => configure({ lockPayouts: false }, _("Payouts unlocked"))}>
          {_("Unlock")}
        </Button>
      </Note>
    );
  }
  if (prizesTyped) {
    const staying =
      timer === "classic"
        ? _("These prizes are typed, and stay until the next sale.")
        : _("These prizes are typed, and stay whoever buys in.");
    return (
      <Note text={gap || staying} warning={Boolean(gap)}>
        <Button act={() => commands.act({ type: "set_prizes", prizes: null })}>
          {_("Recalculate")}
        </Button>
        <Button
          disabled={!gap || !payouts.length}
          act={() => commands.act({ type: "spread_difference" })}
        >
          {_("Spread the difference")}
        </Button>
      </Note>
    );
  }
  if (hasDeal.value || timer === "classic" || !payouts.length) return null;
  const keep = () =>
    commands.sendInTurn(
      () => ({ type: "set_prizes", prizes: game.peek().payouts }),
      _("The prizes will stay as they are."),
    );
  return (
    <Note text={_("These prizes follow the pool.")}>
      <Button act={keep}>{_("Keep these prizes")}</Button>
    </Note>
  );
}

export function TypedPool() {
  const { pool } = game.value;
  const { poolOverride, guarantee } = settings.value;
  if (poolOverride === null) return null;
  const gap = poolGapInWords();
  const lifted = _("The guarantee lifts the typed pool from {typed} to {pool}.", {
    typed: cash(poolOverride),
    pool: cash(pool),
  });
  const text = [pool > poolOverride && lifted, gap].filter(Boolean).join(" ");
  const apply = () =>
    configure({ guarantee }, _("The pool is now {amount}.", { amount: cash(guarantee) }));
  return (
    <>
      <Note
        text={text || _("The pool is typed, and does not follow sales.")}
        warning={Boolean(gap)}
      >
        <Button act={clearPool}>{_("Use what is collected")}</Button>
      </Note>
      {/* Only a game from 0.1.0 can be below its guarantee. */}
      {pool < guarantee && (
        <Note
          text={_("The pool is below the {amount} guarantee.", { amount: cash(guarantee) })}
          warning
        >
          <Button act={apply}>{_("Apply the guarantee")}</Button>
        </Note>
      )}
    </>
  );
}

export function SetAside() {
  const { setAside } = game.value;
  if (!setAside || hasDeal.value || settings.value.lockPayouts) return null;
  const { prizes, pool } = setAside;
  const listed = prizes?.slice(0, MAX_LISTED).map(cash).join(" / ");
  const amounts = {
    prizes: prizes && prizes.length > MAX_LISTED ? `${listed} ${_("and more")}` : listed || cash(0),
    pool: cash(pool ?? 0),
  };
  let text = _("Earlier you typed prizes of {prizes}, and a pool of {pool}.", amounts);
  if (!prizes) text = _("Earlier you typed a pool of {pool}.", amounts);
  else if (typeof pool !== "number") text = _("Earlier you typed prizes of {prizes}.", amounts);
  return (
    <Note text={text}>
      <Button act={() => commands.act({ type: "restore_typed" })}>
        {_("Restore what I typed")}
      </Button>
    </Note>
  );
}
