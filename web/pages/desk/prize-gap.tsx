import { useState } from "preact/hooks";
import { game } from "../../parts/game/state.ts";
import { poolGapInWords, prizeGapInWords } from "../../parts/game/typed.tsx";
import { Button } from "../../ui/components.tsx";
import { remember, remembered } from "../../ui/memory.ts";

/** Warns that typed amounts differ from the money. A host who means them to can put it away. */
export function PrizeGap() {
  const [accepted, setAccepted] = useState(() => remembered("prizeGap"));
  const { id, players } = game.value;
  const words = [prizeGapInWords(), poolGapInWords()].filter(Boolean).join(" ");
  const gap = `${id}: ${words}`;
  if (!words || !players.length || gap === accepted) return null;
  function accept(): void {
    remember("prizeGap", gap);
    setAccepted(gap);
  }
  return (
    <p class="warning notice prize-gap">
      <b>{words}</b>
      <span class="toolbar">
        <Button act={accept}>Leave it</Button>
        <a class="button primary" href="#payouts">
          See the prizes
        </a>
      </span>
    </p>
  );
}
