/** A cash game, for its banker or, read-only, for the table. */

import { ArrowRightLeft, Download, Pencil, QrCode, Settings2, Undo2 } from "lucide";
import { useState } from "preact/hooks";
import { resolve } from "../../../api/client.ts";
import type { CashBoot, CashView } from "../../../api/generated/wire.ts";
import { Button, Card, Paged } from "../../../ui/components.tsx";
import { dateLocale } from "../../../ui/days.ts";
import { Icon, IconButton } from "../../../ui/icon.tsx";
import { _, pgettext } from "../../../words/index.ts";
import { follow, LiveHeading } from "../live.tsx";
import { openCorrection } from "./amount-sheet.tsx";
import { type Bank, cash, signed, undo } from "./bank.ts";
import { correctEntry, entryKind } from "./entries.ts";
import { openHandover } from "./handover.tsx";
import { Players } from "./players.tsx";
import { Settling } from "./settling.tsx";
import { askToDeleteTable, openSetup, openTableLink } from "./sheets.tsx";

export function TablePage({ boot }: { boot: CashBoot }) {
  const [live] = useState(() => follow(boot.game, Boolean(boot.banker)));
  const game = live.view.value;
  const bank = boot.banker ? { ...live, ...boot.banker } : undefined;
  if (game.movedTo) return <MovedTable game={game} bank={bank} />;
  return (
    <>
      <LiveHeading title={game.name} detail={roleOf(bank)} link={live.link.value} />
      <Totals game={game} />
      <div class="two-columns">
        <div class="stack">
          {game.over && <Settling game={game} bank={bank} />}
          <Players game={game} bank={bank} />
        </div>
        <div class="stack">
          <div class="tiles">
            <Button icon={QrCode} act={() => openTableLink(boot.link)}>
              {pgettext("button: show the link to others", "Share")}
            </Button>
            {bank && (
              <Button icon={ArrowRightLeft} act={() => openHandover(bank)}>
                {pgettext("button: pass the bank to someone else", "Hand over")}
              </Button>
            )}
            <Downloads game={game} />
            {bank && (
              <Button icon={Settings2} act={() => openSetup(bank)}>
                {pgettext("a cash game’s settings", "Setup")}
              </Button>
            )}
          </div>
          <Ledger game={game} bank={bank} />
        </div>
      </div>
    </>
  );
}

/** What is left of a table after a handover: the way to the new one, and the old ledger. */
function MovedTable({ game, bank }: { game: CashView; bank?: Bank }) {
  return (
    <>
      <LiveHeading title={game.name} link="Handed over" />
      <div class="two-columns">
        <Card title={_("The game has moved")}>
          <p>{_("The bank has been handed over. This table takes no more entries.")}</p>
          <a class="button primary" href={`/c/${game.movedTo}`}>
            {_("Go to the new table")}
          </a>
          {bank && (
            <Button kind="quiet" act={() => askToDeleteTable(bank)}>
              {_("Delete this old table")}
            </Button>
          )}
        </Card>
        <div class="stack">
          <div class="tiles">
            <Downloads game={game} />
          </div>
          <Ledger game={game} />
        </div>
      </div>
    </>
  );
}

function Downloads({ game }: { game: CashView }) {
  const path = { code: game.publicCode };
  const downloads = {
    CSV: resolve("GET /c/{code}/ledger.csv", { path, query: { form: "locale" } }),
    Excel: resolve("GET /c/{code}/ledger.xlsx", { path }),
  };
  return (
    <>
      {Object.entries(downloads).map(([kind, { url }]) => (
        <a key={kind} class="button" href={url}>
          <Icon of={Download} />
          {kind}
        </a>
      ))}
    </>
  );
}

function roleOf(bank?: Bank): string | undefined {
  if (!bank) return _("Only the banker can change this ledger.");
  return bank.account ? undefined : _("You are the banker, in this browser only.");
}

function Totals({ game }: { game: CashView }) {
  const left = game.moneyIn - game.chipsOut;
  const isDifference = game.over || left < 0;
  const verdict = game.shared ? "muted" : left ? "complaint" : "good";
  return (
    <dl class="card totals">
      <div>
        <dt class="label">{pgettext("total of the buy-ins", "Money in")}</dt>
        <dd>{cash(game.moneyIn, game)}</dd>
      </div>
      <div>
        <dt class="label">{pgettext("value of the chips cashed out", "Chips out")}</dt>
        <dd>{cash(game.chipsOut, game)}</dd>
      </div>
      <div>
        <dt class="label">
          {isDifference ? _("Difference") : pgettext("money that is still on the table", "In play")}
        </dt>
        <dd class={isDifference ? verdict : "owed"}>
          {isDifference ? signed(-left, game) : cash(left, game)}
        </dd>
      </div>
    </dl>
  );
}

function Ledger({ game, bank }: { game: CashView; bank?: Bank }) {
  const last = game.undo;
  const undoing = bank && last && (
    <Button kind="quiet" icon={Undo2} title={last.summary} act={() => undo(bank, last)}>
      {_("Undo")}
    </Button>
  );
  return (
    <Card title={pgettext("a cash game’s list of entries", "Ledger")} tools={undoing}>
      {game.lines.length ? (
        <ul class="rows">
          <Paged items={game.lines.toReversed()}>
            {(line) => (
              <li key={line.id}>
                <div>
                  {line.player}
                  <small>
                    {entryKind(line)} ·{" "}
                    {new Date(line.atMs).toLocaleTimeString(dateLocale(), { timeStyle: "short" })}
                  </small>
                </div>
                <b>{cash(line.amount, game)}</b>
                {bank && (
                  <IconButton
                    of={Pencil}
                    label={correctEntry(line)}
                    onClick={() => openCorrection(bank, line)}
                  />
                )}
              </li>
            )}
          </Paged>
        </ul>
      ) : (
        <p class="muted">{_("Buy-ins, top-ups and cash-outs will be listed here.")}</p>
      )}
    </Card>
  );
}
