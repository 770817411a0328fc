import { Plus } from "lucide";
import { useRef, useState } from "preact/hooks";
import type { Screen } from "../../../stage/types.ts";
import { Icon } from "../../../ui/icon.tsx";
import { conditionText } from "../controls/condition.tsx";
import { screenPath } from "../model/paths.ts";
import { addScreen, moveScreen, screenLabel } from "../model/screens.ts";
import type { Drag } from "../pointer.ts";
import { boot } from "../state/boot.ts";
import { parseConditions } from "../state/conditions.ts";
import { edit, layout, select, shownIndex, shownScreen } from "../state/document.ts";
import { previewSelectedScreen } from "../state/preview.ts";
import { ListRow, rowsDown } from "./list-row.tsx";
import { Item, openPopup } from "./popup.tsx";

export function showScreen(index: number): void {
  select(screenPath(index));
  previewSelectedScreen();
}

export function ScreensList() {
  const list = useRef<HTMLDivElement>(null);
  /** The dragged screen would land before this one. */
  const [before, setBefore] = useState<number>();
  const { screens } = layout.value;

  function drag(from: number): Drag {
    let gap: number | undefined;
    return {
      move(to) {
        const rows = rowsDown(list.current, to);
        gap = rows === undefined ? undefined : Math.min(screens.length, Math.round(rows));
        setBefore(gap);
      },
      end(kept) {
        setBefore(undefined);
        if (kept && gap !== undefined)
          edit(moveScreen(layout.peek(), from, gap > from ? gap - 1 : gap));
      },
    };
  }

  return (
    <section class="screens">
      <h2 class="label">Screens · first match wins</h2>
      {/* biome-ignore lint/a11y: it takes the arrow keys, but a listbox could hold no menu buttons */}
      <div ref={list} class="list" role="group" aria-label="Screens" tabIndex={0}>
        {screens.map((screen, index) => (
          <ListRow
            key={index}
            role="group"
            label={screenLabel(screen, index)}
            selected={index === shownIndex.value}
            state={
              before === index
                ? "drop-before"
                : before === screens.length && index === before - 1
                  ? "drop-after"
                  : ""
            }
            choose={() => showScreen(index)}
            drag={() => drag(index)}
          >
            <div class="words">
              <b>{screenLabel(screen, index)}</b>
              <code>
                {conditionText(screen.when) || "always"}
                {screen.cycle && ` · ${screen.cycle} s`}
              </code>
            </div>
          </ListRow>
        ))}
      </div>
      <button type="button" class="button" onClick={(event) => openReadyMade(event.currentTarget)}>
        <Icon of={Plus} />
        Add a screen
      </button>
    </section>
  );
}

export function openReadyMade(beside: Element): void {
  async function add(screen: Screen): Promise<void> {
    if (!edit(addScreen(layout.peek(), screen, shownScreen.peek()))) return;
    await parseConditions(layout.peek());
    previewSelectedScreen();
  }
  openPopup("Ready-made screens", beside.getBoundingClientRect(), () => (
    <div class="items">
      {(boot.screens as Screen[]).map((screen) => (
        <Item key={screen.name} label={screen.name ?? ""} run={() => add(screen)} />
      ))}
    </div>
  ));
}
