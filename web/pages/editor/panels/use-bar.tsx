import { gameOptions } from "../../../parts/game-options.ts";
import { Pills } from "../../../ui/fields.tsx";
import { toast } from "../../../ui/toast.ts";
import { option } from "../controls/basic.tsx";
import { boot } from "../state/boot.ts";
import { gameId, layoutOnTv } from "../state/game.ts";
import { isOnTv, stored, unsaved, useOnTv } from "../state/saving.ts";

const DEFAULT_LAYOUT = "default";

function status(): string {
  if (isOnTv.value)
    return unsaved.value ? "Your changes reach the TV when you save" : "This is on its screens now";
  const other = boot.layouts.find((layout) => layout.id === layoutOnTv.value);
  return `It would replace ${other?.name ?? "another layout"}`;
}

export function UseBar() {
  if (!gameId) {
    return (
      <p class="strip use muted">
        <span>
          To put this layout on a TV, <a href="/games/new">make a game</a>.
        </span>
      </p>
    );
  }
  function choose(wanted: boolean): void {
    if (wanted === isOnTv.value) return;
    if (wanted || stored.value?.id !== DEFAULT_LAYOUT) void useOnTv(wanted);
    else toast("A game shows this one until another layout is chosen for it.");
  }
  return (
    <div class="strip use">
      <p>
        Use this layout for{" "}
        {boot.games.length > 1 ? (
          <select
            aria-label="Game"
            value={gameId}
            onChange={(event) => location.assign(`?game=${event.currentTarget.value}`)}
          >
            {gameOptions(boot.games).map(([id, label]) => option(id, label))}
          </select>
        ) : (
          <b>{boot.games[0]?.name}</b>
        )}{" "}
        <span class="muted">{status()}</span>
      </p>
      <Pills
        label="Use this layout"
        options={[
          [false, "No"],
          [true, "Yes"],
        ]}
        value={isOnTv.value}
        save={choose}
      />
    </div>
  );
}
