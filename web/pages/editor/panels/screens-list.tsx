import type { Screen } from "../../../stage/types.ts";
import { AddButton } from "../controls/basic.tsx";
import { conditionText } from "../controls/condition.tsx";
import { screenPath } from "../model/paths.ts";
import { addScreen, moveScreen, screenLabel } from "../model/screens.ts";
import { boot } from "../state/boot.ts";
import { parseConditions } from "../state/conditions.ts";
import { edit, layout, select, shownIndex, shownScreen } from "../state/document.ts";
import { previewSelectedScreen } from "../state/preview.ts";
import { ListRow, useRowDrag } from "./list-row.tsx";
import { openItems } from "./popup.tsx";

export function showScreen(index: number): void {
  select(screenPath(index));
  previewSelectedScreen();
}

export function ScreensList() {
  // The dragged screen would land before the screen with this index.
  const { list, target: before, dragRow } = useRowDrag<number>();
  const { screens } = layout.value;
  const drag = (from: number) =>
    dragRow(
      (rows) => Math.min(screens.length, Math.round(rows)),
      (gap) => edit(moveScreen(layout.peek(), from, gap > from ? gap - 1 : gap)),
    );

  function dropMark(index: number): string {
    if (before === index) return "drop-before";
    return before === screens.length && index === before - 1 ? "drop-after" : "";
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
            state={dropMark(index)}
            choose={() => showScreen(index)}
            drag={() => drag(index)}
          >
            <div class="words clipped">
              <b class="clipped">{screenLabel(screen, index)}</b>
              <code class="clipped">
                {conditionText(screen.when) || "always"}
                {screen.cycle && ` · ${screen.cycle} s`}
              </code>
            </div>
          </ListRow>
        ))}
      </div>
      <AddButton label="Add a screen" onClick={(event) => openReadyMade(event.currentTarget)} />
    </section>
  );
}

export function openReadyMade(beside: Element): void {
  async function add(screen: Screen): Promise<void> {
    if (!edit(addScreen(layout.peek(), screen, shownScreen.peek()))) return;
    await parseConditions(layout.peek());
    previewSelectedScreen();
  }
  const item = (screen: Screen) => ({ label: screen.name ?? "", run: () => add(screen) });
  openItems("Ready-made screens", beside, (boot.screens as Screen[]).map(item));
}
