import { call } from "../api/client.ts";
import { Button, openPopup } from "../ui/components.tsx";
import { toastFailure } from "../ui/toast.ts";

export function askToPlayAgain(gameId: number): void {
  const again = (players: boolean) => () => {
    dialog.close();
    call("POST /api/v1/games/{game_id}/again", {
      path: { game_id: gameId },
      body: { players },
    }).then(({ id }) => location.assign(`/games/${id}`), toastFailure);
  };
  const dialog = openPopup("Play again", () => (
    <>
      <p>A new game, with the same structure, prices, payouts, chips and layout.</p>
      <footer>
        <Button act={again(true)}>Same players</Button>
        <Button kind="primary" act={again(false)}>
          Start empty
        </Button>
      </footer>
    </>
  ));
}
