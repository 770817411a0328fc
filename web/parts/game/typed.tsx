/** Prizes and a pool that a host typed: how far they are from the money, and what to do about it. */

import { computed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Button } from "../../ui/components.tsx";
import { cash, commands, configure, game, settings } from "./state.ts";

const MAX_LISTED = 3;

export const hasDeal = computed(() => game.value.players.some(({ dealt }) => dealt));
/** Positive if the prizes come to more than the pool. */
export const prizeGap = computed(() => game.value.summary.prizes - game.value.pool);

const moreOrLess = (gap: number) => `${cash(Math.abs(gap))} ${gap > 0 ? "more" : "less"}`;

export function prizeGapInWords(): string {
  const { pool, prizesTyped } = game.value;
  if (!prizeGap.value) return "";
  const kind = prizesTyped ? "typed" : "locked";
  return `The ${kind} prizes are ${moreOrLess(prizeGap.value)} than the ${cash(pool)} pool.`;
}

/** Empty if the pool would be the same without the typed one. */
export function poolGapInWords(): string {
  const { pool, raised } = game.value;
  const { poolOverride, guarantee, deductions } = settings.value;
  if (poolOverride === null || pool === Math.max(raised, guarantee) || pool === raised) return "";
  const collected = `${cash(raised)} collected${deductions.length ? ", after deductions" : ""}`;
  const subject = pool === poolOverride ? "typed pool" : "pool";
  return `The ${subject} is ${moreOrLess(pool - raised)} than the ${collected}.`;
}

export const clearPool = () =>
  configure({ poolOverride: null }, "The pool follows what is collected.");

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
    const text = `The payouts are locked, so they stay as they are whoever buys in. ${gap}`;
    return (
      <Note text={text} warning={Boolean(gap)}>
        <Button act={() => configure({ lockPayouts: false }, "Payouts unlocked")}>Unlock</Button>
      </Note>
    );
  }
  if (prizesTyped) {
    const until = timer === "classic" ? "until the next sale" : "whoever buys in";
    return (
      <Note text={gap || `These prizes are typed, and stay ${until}.`} warning={Boolean(gap)}>
        <Button act={() => commands.act({ type: "set_prizes", prizes: null })}>Recalculate</Button>
        <Button
          disabled={!gap || !payouts.length}
          act={() => commands.act({ type: "spread_difference" })}
        >
          Spread the difference
        </Button>
      </Note>
    );
  }
  if (hasDeal.value || timer === "classic" || !payouts.length) return null;
  const keep = () =>
    commands.sendInTurn(
      () => ({ type: "set_prizes", prizes: game.peek().payouts }),
      "The prizes will stay as they are.",
    );
  return (
    <Note text="These prizes follow the pool.">
      <Button act={keep}>Keep these prizes</Button>
    </Note>
  );
}

export function TypedPool() {
  const { pool } = game.value;
  const { poolOverride, guarantee } = settings.value;
  if (poolOverride === null) return null;
  const gap = poolGapInWords();
  const lifted = `The guarantee lifts the typed pool from ${cash(poolOverride)} to ${cash(pool)}.`;
  const text = [pool > poolOverride && lifted, gap].filter(Boolean).join(" ");
  const apply = () => configure({ guarantee }, `The pool is now ${cash(guarantee)}.`);
  return (
    <>
      <Note text={text || "The pool is typed, and does not follow sales."} warning={Boolean(gap)}>
        <Button act={clearPool}>Use what is collected</Button>
      </Note>
      {/* Only a game from 0.1.0 can be below its guarantee. */}
      {pool < guarantee && (
        <Note text={`The pool is below the ${cash(guarantee)} guarantee.`} warning>
          <Button act={apply}>Apply the guarantee</Button>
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
  const amounts = [
    prizes && `prizes of ${listed || cash(0)}${prizes.length > MAX_LISTED ? " and more" : ""}`,
    typeof pool === "number" && `a pool of ${cash(pool)}`,
  ];
  return (
    <Note text={`Earlier you typed ${amounts.filter(Boolean).join(", and ")}.`}>
      <Button act={() => commands.act({ type: "restore_typed" })}>Restore what I typed</Button>
    </Note>
  );
}
