import { call } from "../api/client.ts";
import { Button, openPopup } from "../ui/components.tsx";
import { toastFailure } from "../ui/toast.ts";

export function askToPlayAgain(gameId: number): void {
  async function again(players: boolean): Promise<void> {
    const options = { path: { game_id: gameId }, body: { players } };
    const made = await call("POST /api/v1/games/{game_id}/again", options).catch(toastFailure);
    if (made) location.assign(`/games/${made.id}`);
  }
  openPopup("Play again", ({ dialog }) => (
    <>
      <p>A new game, with the same structure, prices, payouts, chips and layout.</p>
      <footer>
        <Button act={dialog.closeThen(() => again(true))}>Same players</Button>
        <Button kind="primary" act={dialog.closeThen(() => again(false))}>
          Start empty
        </Button>
      </footer>
    </>
  ));
}
