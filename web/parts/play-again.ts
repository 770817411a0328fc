import { call } from "../api/client.ts";
import type { GameView } from "../api/generated/wire.ts";
import { button } from "../ui/buttons.ts";
import { openDialog } from "../ui/dialog.ts";
import { el } from "../ui/dom.ts";
import { toastFailure } from "../ui/toast.ts";

export function askToPlayAgain(gameId: number, csrf: string): void {
  const again = (players: boolean) => () => {
    dialog.close();
    call<GameView>("POST", `/api/v1/games/${gameId}/again`, { csrf, body: { players } }).then(
      ({ id }) => location.assign(`/games/${id}`),
      toastFailure,
    );
  };
  const dialog = openDialog(
    "Play again",
    el("p", {}, "A new game, with the same structure, prices, payouts, chips and layout."),
    el(
      "footer",
      {},
      button("", again(true), "Same players"),
      button("primary", again(false), "Start empty"),
    ),
  );
}
