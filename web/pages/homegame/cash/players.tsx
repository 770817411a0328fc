/** Each player's money, and buying them in and out. */

import { useState } from "preact/hooks";
import type { CashView, Standing } from "../../../api/generated/wire.ts";
import { Button, Card, Form } from "../../../ui/components.tsx";
import { _, pgettext } from "../../../words/index.ts";
import { openBuyIn, openCashOut } from "./amount-sheet.tsx";
import { type Bank, cash, signed } from "./bank.ts";
import { openPlayer } from "./sheets.tsx";

export function Players({ game, bank }: { game: CashView; bank?: Bank }) {
  const byResult = (a: Standing, b: Standing) => (b.result ?? 0) - (a.result ?? 0);
  const players = game.over ? game.players.toSorted(byResult) : game.players;
  return (
    <Card title={_("Players")}>
      {bank && <NewPlayer bank={bank} />}
      {players.length ? (
        <ul class="rows">
          {players.map((player) => (
            <PlayerRow key={player.name} player={player} game={game} bank={bank} />
          ))}
        </ul>
      ) : (
        <p class="muted">
          {bank ? _("Type a name to buy the first player in.") : _("Nobody has bought in yet.")}
        </p>
      )}
      {players.length > 0 && !game.over && (
        <small>{_("Once everyone has cashed out, this page shows who pays whom.")}</small>
      )}
    </Card>
  );
}

function NewPlayer({ bank }: { bank: Bank }) {
  const [name, setName] = useState("");
  return (
    <Form class="toolbar" submit={() => openBuyIn(bank, name.trim(), () => setName(""))}>
      <input
        required
        pattern=".*\S.*"
        aria-label={_("New player")}
        placeholder={_("New player’s name")}
        autocomplete="off"
        autocapitalize="words"
        maxLength={120}
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      <Button kind={bank.view.value.over ? "" : "primary"}>
        {pgettext("button: add a player", "Add")}
      </Button>
    </Form>
  );
}

function PlayerRow({ player, game, bank }: { player: Standing; game: CashView; bank?: Bank }) {
  const { name, status, moneyIn, chipsOut, share, result } = player;
  const facts = [
    status === "waiting"
      ? _("Not bought in")
      : pgettext("what a player has bought in for", "In {amount}", { amount: cash(moneyIn, game) }),
    (status === "out" || chipsOut > 0) &&
      pgettext("what a player has cashed out", "out\u00a0{amount}", {
        amount: cash(chipsOut, game),
      }),
    share !== 0 &&
      pgettext("a player’s part of the difference", "share\u00a0{amount}", {
        amount: signed(share, game),
      }),
  ];
  const who = (
    <>
      <b>{name}</b>
      <small class="facts">
        {facts.filter(Boolean).map((fact, at) => [at > 0 && " · ", <span key={at}>{fact}</span>])}
      </small>
    </>
  );
  const buy =
    status === "playing"
      ? pgettext("button: sell a player more chips", "Top up")
      : pgettext("button: sell a player chips", "Buy in");
  const buyFor =
    status === "playing"
      ? _("Top up {player}", { player: name })
      : _("Buy in {player}", { player: name });
  return (
    <li>
      <div>
        {bank ? (
          <button type="button" class="row-button" onClick={() => openPlayer(bank, name)}>
            {who}
          </button>
        ) : (
          who
        )}
      </div>
      {result !== null && (
        <span class={`result ${result > 0 ? "good" : result < 0 ? "complaint" : "muted"}`}>
          {signed(result, game)}
        </span>
      )}
      {bank && (
        <Button aria-label={buyFor} act={() => openBuyIn(bank, name)}>
          {buy}
        </Button>
      )}
      {status === "playing" &&
        (bank ? (
          <Button
            aria-label={_("Cash out {player}", { player: name })}
            act={() => openCashOut(bank, name)}
          >
            {pgettext("button: take a player’s chips back", "Cash out")}
          </Button>
        ) : (
          <span class="muted">{pgettext("a player who still has chips", "Playing")}</span>
        ))}
    </li>
  );
}
