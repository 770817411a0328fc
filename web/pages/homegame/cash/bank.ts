/** The banker's commands, and a table's money. */

import { type CashCommand, submitCommand } from "../../../api/commands.ts";
import type { BankerBoot, CashView } from "../../../api/generated/wire.ts";
import { formatMoney, type MoneyFormat, moneyFormatOf } from "../../../ui/amounts.ts";
import { toast, toastFailure, toastRetry } from "../../../ui/toast.ts";
import { _ } from "../../../words/index.ts";
import type { Followed } from "../live.tsx";

export type Bank = Followed<CashView> & BankerBoot;

export const cash = (minor: number, game: MoneyFormat) => formatMoney(minor, moneyFormatOf(game));

export const signed = (minor: number, game: MoneyFormat) =>
  (minor > 0 ? "+" : minor < 0 ? "−" : "") + cash(Math.abs(minor), game);

export const pathOf = (bank: Bank) => ({ game_id: bank.view.peek().id });

async function post(bank: Bank, command: CashCommand): Promise<CashView> {
  const game = await submitCommand("POST /api/v1/cash-games/{game_id}/commands", {
    path: pathOf(bank),
    body: command,
    onRetry: toastRetry,
  });
  bank.take(game);
  return game;
}

/** Sends a command and shows a toast with Undo. Throws if the server refuses. */
export async function send(bank: Bank, command: CashCommand): Promise<void> {
  const earlier = bank.view.peek().undo?.entry;
  const step = (await post(bank, command)).undo;
  if (step && step.entry !== earlier) {
    toast(step.summary, { label: _("Undo"), act: () => undo(bank, step) });
  }
}

export function undo(bank: Bank, { entry, summary }: NonNullable<CashView["undo"]>) {
  return post(bank, { type: "undo", entry }).then(
    () => toast(_("Undone: {action}", { action: summary })),
    toastFailure,
  );
}
