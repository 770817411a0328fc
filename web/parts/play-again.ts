import { call } from "../api/client.ts";
import { button } from "../ui/buttons.ts";
import { openDialog } from "../ui/dialog.ts";
import { el } from "../ui/dom.ts";
import { toastFailure } from "../ui/toast.ts";

export function askToPlayAgain(gameId: number): void {
  const again = (players: boolean) => () => {
    dialog.close();
    call("POST /api/v1/games/{game_id}/again", {
      path: { game_id: gameId },
      body: { players },
    }).then(({ id }) => location.assign(`/games/${id}`), toastFailure);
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
