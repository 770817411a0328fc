/** Who pays whom, or the reason that the game cannot be settled yet. */

import { Copy } from "lucide";
import type { CashView } from "../../../api/generated/wire.ts";
import { Button, Card } from "../../../ui/components.tsx";
import { copy } from "../../../ui/copy.ts";
import { toastFailure } from "../../../ui/toast.ts";
import { type Bank, cash, send } from "./bank.ts";

export function Settling({ game, bank }: { game: CashView; bank?: Bank }) {
  const { payments, shared } = game;
  const missing = game.moneyIn - game.chipsOut;
  const gap = cash(Math.abs(missing), game);
  const share = (to: boolean) =>
    bank && send(bank, { type: "share_difference", shared: to }).catch(toastFailure);

  if (!payments) {
    return (
      <Card title="Settle up">
        <p class="warning">
          The chips come to {gap} {missing > 0 ? "less" : "more"} than the money in. Recount, or
          look in the ledger for a mistyped amount or{" "}
          {missing > 0 ? "a buy-in entered twice" : "a top-up that was not entered"}.
        </p>
        {bank && (
          <>
            <Button act={() => share(true)}>Share the difference</Button>
            <small>Each cash-out changes in proportion, until the books balance.</small>
          </>
        )}
      </Card>
    );
  }

  const lines = payments.map(({ from, to, amount }) => `${from} pays ${to} ${cash(amount, game)}`);
  const copying = lines.length > 0 && (
    <Button kind="quiet" icon={Copy} act={() => copy(lines.join("\n"), "Payments")}>
      Copy
    </Button>
  );
  return (
    <Card kind="highlight" title="Settle up" tools={copying}>
      <ul class="rows">
        {payments.map(({ from, to, amount }) => (
          <li key={`${from}\n${to}`}>
            <div>
              <b>{from}</b> <span class="muted">pays</span> <b>{to}</b>
            </div>
            <span class="result owed">{cash(amount, game)}</span>
          </li>
        ))}
      </ul>
      <small>
        {payments.length
          ? "This assumes that no money has changed hands yet."
          : "Everyone is level, so nobody pays."}{" "}
        {shared && `The difference of ${gap} is shared.`}
      </small>
      {bank && shared && <Button act={() => share(false)}>Stop sharing the difference</Button>}
    </Card>
  );
}
