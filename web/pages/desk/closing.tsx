/** Closing up: what came in, where it goes, and who has been paid. */

import { Download } from "lucide";
import { resolve } from "../../api/client.ts";
import type { Line, Payout } from "../../api/generated/wire.ts";
import { cash, commands, game } from "../../parts/game/state.ts";
import { followOnceSaved } from "../../parts/game/unsaved.ts";
import { Card, Paged } from "../../ui/components.tsx";
import { Switch } from "../../ui/fields.tsx";
import { Icon } from "../../ui/icon.tsx";

/** Negative if the player was handed more than they have now won. */
const dueTo = ({ prize, bounties, paidOut }: Payout) => prize + bounties - paidOut;

export function ToPayOut() {
  const { payouts } = game.value.summary;
  if (!payouts.length) return null;
  const left = payouts.reduce((sum, payout) => sum + Math.max(dueTo(payout), 0), 0);
  const settled = !payouts.some(dueTo);
  const status = (
    <output class={settled ? "good" : "muted"} aria-label="Left to pay">
      {settled ? "✓ All paid" : `${cash(left)} left to pay`}
    </output>
  );
  return (
    <Card title="To pay out" tools={status}>
      <ul class="rows to-pay">
        <Paged items={payouts}>{(payout) => <Winnings key={payout.player} {...payout} />}</Paged>
      </ul>
    </Card>
  );
}

function Winnings(payout: Payout) {
  const { player, name, place, prize, bounties, paidOut, owes } = payout;
  const [amount, due] = [prize + bounties, dueTo(payout)];
  const parts = [
    place ? `Place ${place}` : "Still in",
    prize && `prize ${cash(prize)}`,
    bounties && `bounties ${cash(bounties)}`,
  ];
  const remainder = `${cash(Math.abs(due))} ${due > 0 ? "more to pay" : "to take back"}`;
  const label = (
    <>
      <span class="offscreen">Paid: </span>
      {name}
      <small>{parts.filter(Boolean).join(" · ")}</small>
      {paidOut > 0 && due !== 0 && (
        <small class="caution">
          Was paid {cash(paidOut)}, so {remainder}
        </small>
      )}
      {owes > 0 && <small class="caution">Still owes {cash(owes)}</small>}
    </>
  );
  // Someone who turns out to have won nothing is settled by taking their payment back.
  const tick = (paid: boolean) =>
    commands.act({ type: "pay_out", player, paid: paid && amount > 0, amount });
  return (
    <li>
      <Switch label={label} value={due === 0} save={tick} />
      <b class={due ? "" : "muted"}>{cash(amount)}</b>
    </li>
  );
}

function Ledger({ title, lines }: { title: string; lines: Line[] }) {
  const total = lines.reduce((sum, { amount }) => sum + amount, 0);
  return (
    <dl class="ledger">
      {[...lines, { name: title, amount: total }].map(({ name, amount }, index) => (
        <div key={index}>
          <dt>{name}</dt>
          <dd>{cash(amount)}</dd>
        </div>
      ))}
    </dl>
  );
}

/** One line for each person, however many entries they owe for. */
function debts(): string[] {
  const { players } = game.value;
  const owed = new Map<string, number>();
  for (const one of players) owed.set(one.person, (owed.get(one.person) ?? 0) + one.owed);
  return players
    .filter(({ current, person }) => current && owed.get(person))
    .map((one) => `${one.label} ${cash(owed.get(one.person) ?? 0)}`);
}

export function Summary() {
  const { summary } = game.value;
  const takings = { Cash: summary.cash, Card: summary.card, Owed: summary.owed };
  const { path } = commands;
  const downloads = {
    CSV: resolve("GET /api/v1/games/{game_id}/results.csv", { path, query: { form: "locale" } }),
    Excel: resolve("GET /api/v1/games/{game_id}/results.xlsx", { path }),
  };
  return (
    <Card title="Summary">
      <div class="columns triples takings">
        {Object.entries(takings).map(([label, amount]) => (
          <div key={label}>
            <small>{label}</small>
            <b>{cash(amount)}</b>
          </div>
        ))}
      </div>
      {summary.owed > 0 && <p class="warning scrolling">Still to pay: {debts().join(", ")}.</p>}
      <Ledger title="Money in" lines={summary.moneyIn} />
      <Ledger title="Money out" lines={summary.moneyOut} />
      <div class="toolbar even">
        {Object.entries(downloads).map(([kind, { url }]) => (
          <a key={kind} class="button" href={url} download onClick={followOnceSaved}>
            <Icon of={Download} />
            Results, {kind}
          </a>
        ))}
      </div>
    </Card>
  );
}
