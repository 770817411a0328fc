import { gameOptions } from "../../../parts/game-options.ts";
import { Pills } from "../../../ui/fields.tsx";
import { type ToastAction, toast } from "../../../ui/toast.ts";
import { option } from "../controls/basic.tsx";
import { boot } from "../state/boot.ts";
import {
  gameId,
  knownLayouts,
  layoutOnTv,
  revisionOnTv,
  switchGame,
  tvsApart,
} from "../state/game.ts";
import { isOnTv, savedRevision, saving, stored, unsaved, useOnTv } from "../state/saving.ts";

const DEFAULT_LAYOUT = "default";
const CLASSIC = "classic";
const NAMES = new Intl.ListFormat("en-GB");

interface Status {
  words: string;
  remedy?: ToastAction;
}

/** The paired TVs with a layout of their own that is this one, or that is not. */
function tvNames(showingThis: boolean): string {
  const tvs = tvsApart.value.filter((tv) => (tv.layout === stored.value?.id) === showingThis);
  return NAMES.format(tvs.map((tv) => tv.name));
}

function replacing(): Status {
  const other = knownLayouts.value.find((layout) => layout.id === layoutOnTv.value);
  const name = layoutOnTv.value === CLASSIC ? "the classic timer" : other?.name;
  const tvs = tvNames(true);
  return {
    words: `${tvs && `It is on ${tvs} only. `}It would replace ${name ?? "another layout"}`,
  };
}

/** It goes by what the game's own socket delivers, which is what its screens draw. */
function status(): Status {
  if (!isOnTv.value) return replacing();
  if (saving.value) return { words: "Saving…" };
  const lead = (revisionOnTv.value ?? 0) - (savedRevision.value ?? 0);
  const reload = { label: "Open it", act: () => location.reload() };
  if (lead && stored.value?.builtin)
    return { words: "Its screens have the club’s newer colours", remedy: reload };
  if (lead > 0) {
    const remedy = unsaved.value ? undefined : reload;
    return { words: "Its screens show a newer save", remedy };
  }
  if (unsaved.value) return { words: "Your changes reach the TV when you save" };
  if (lead < 0) {
    const remedy = { label: "Update the TV", act: () => useOnTv(true) };
    return { words: "Its screens show an earlier save", remedy };
  }
  const others = tvNames(false);
  return { words: `This is on its screens now${others && `, except ${others}`}` };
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
  const { words, remedy } = status();
  return (
    <div class="strip use">
      <p>
        Use this layout for{" "}
        {boot.games.length > 1 ? (
          <select
            aria-label="Game"
            value={gameId}
            onChange={(event) => switchGame(event.currentTarget.value)}
          >
            {gameOptions(boot.games).map(([id, label]) => option(id, label))}
          </select>
        ) : (
          <b>{boot.games[0]?.name}</b>
        )}{" "}
        <span class="muted">{words}</span>
      </p>
      {remedy && (
        <button type="button" class="button" onClick={remedy.act}>
          {remedy.label}
        </button>
      )}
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
