/** Who pays whom, or the reason that the game cannot be settled yet. */

import { Copy } from "lucide";
import type { CashView } from "../../../api/generated/wire.ts";
import { Button, Card } from "../../../ui/components.tsx";
import { copy } from "../../../ui/copy.ts";
import { toastFailure } from "../../../ui/toast.ts";
import { _, pgettext } from "../../../words/index.ts";
import { withElements } from "../words.tsx";
import { type Bank, cash, send } from "./bank.ts";

export function Settling({ game, bank }: { game: CashView; bank?: Bank }) {
  const { payments, shared } = game;
  const missing = game.moneyIn - game.chipsOut;
  const gap = cash(Math.abs(missing), game);
  const share = (to: boolean) =>
    bank && send(bank, { type: "share_difference", shared: to }).catch(toastFailure);

  if (!payments) {
    return (
      <Card title={pgettext("heading: who pays whom", "Settle up")}>
        <p class="warning">
          {missing > 0
            ? _(
                "The chips come to {gap} less than the money in. Recount, or look in the ledger for a mistyped amount or a buy-in entered twice.",
                { gap },
              )
            : _(
                "The chips come to {gap} more than the money in. Recount, or look in the ledger for a mistyped amount or a top-up that was not entered.",
                { gap },
              )}
        </p>
        {bank && (
          <>
            <Button act={() => share(true)}>{_("Share the difference")}</Button>
            <small>{_("Each cash-out changes in proportion, until the books balance.")}</small>
          </>
        )}
      </Card>
    );
  }

  const lines = payments.map(({ from, to, amount }) =>
    _("{payer} pays {payee} {amount}", { payer: from, payee: to, amount: cash(amount, game) }),
  );
  const copying = lines.length > 0 && (
    <Button kind="quiet" icon={Copy} act={() => copy(lines.join("\n"), "Payments")}>
      {pgettext("button: copy to the clipboard", "Copy")}
    </Button>
  );
  return (
    <Card kind="highlight" title={pgettext("heading: who pays whom", "Settle up")} tools={copying}>
      <ul class="rows">
        {payments.map(({ from, to, amount }) => (
          <li key={`${from}\n${to}`}>
            <div class="payment">
              {withElements(_("{payer} pays {payee}"), {
                payer: <b>{from}</b>,
                payee: <b>{to}</b>,
              })}
            </div>
            <span class="result owed">{cash(amount, game)}</span>
          </li>
        ))}
      </ul>
      <small>
        {payments.length
          ? _("This assumes that no money has changed hands yet.")
          : _("Everyone is level, so nobody pays.")}{" "}
        {shared && _("The difference of {gap} is shared.", { gap })}
      </small>
      {bank && shared && (
        <Button act={() => share(false)}>{_("Stop sharing the difference")}</Button>
      )}
    </Card>
  );
}
