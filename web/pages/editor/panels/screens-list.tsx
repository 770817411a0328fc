/** The strip of screens under the canvas. */

import { ArrowLeft, ArrowRight, CopyPlus, Pencil, Settings2, Trash2 } from "lucide";
import { useEffect, useMemo } from "preact/hooks";
import type { Layout, Screen } from "../../../stage/types.ts";
import { AddButton } from "../controls/basic.tsx";
import { conditionText } from "../controls/condition.tsx";
import { rootPath, screenPath } from "../model/paths.ts";
import { duplicateScreen, moveScreen, removeScreen, screenLabel } from "../model/screens.ts";
import type { Drag, Spot } from "../pointer.ts";
import { readingOf } from "../state/conditions.ts";
import {
  edit,
  editOfferingUndo,
  layout,
  select,
  selectionCount,
  shownIndex,
} from "../state/document.ts";
import { selectSoon } from "../state/inspector.ts";
import { sideTab } from "../state/panels.ts";
import { previewSelectedScreen } from "../state/preview.ts";
import { ListRow, useRowDrag } from "./list-row.tsx";
import { openMenu } from "./menu.tsx";
import { Item, openPopup } from "./popup.tsx";
import { Problems } from "./problems.tsx";
import { openReadyMade } from "./ready-made.tsx";
import { Thumbnail } from "./thumbnail.tsx";

export { openReadyMade };

export function showScreen(index: number): void {
  select(screenPath(index));
  previewSelectedScreen();
}

function whenItShows(screen: Screen, index: number, { triggers = [] }: Layout): string {
  if (screen.overlay) return "by trigger";
  const reading = readingOf(screen.when);
  const turns = screen.cycle ? ` · ${screen.cycle} s` : "";
  const calledUp = triggers.some((one) => one.do?.some((act) => act.takeover === screen.name));
  if (reading?.tree === false && screen.name && calledUp) return "by trigger";
  if (!screen.when || reading?.tree === true) return (index ? "otherwise" : "always") + turns;
  const words = reading?.words?.replace(/^When (it is |the screen is )?/, "");
  return (words || conditionText(screen.when)) + turns;
}

/** `scrollIntoView` would also scroll a phone's page down to the strip. */
function scrollToCard(strip: HTMLElement, index: number): void {
  const width = strip.firstElementChild?.getBoundingClientRect().width ?? 0;
  const least = (index + 1) * width - strip.clientWidth;
  strip.scrollLeft = Math.min(index * width, Math.max(Math.ceil(least), strip.scrollLeft));
}

/** Most mice have a wheel that goes only up and down. */
function scrollAcross(event: WheelEvent & { currentTarget: HTMLElement }): void {
  if (!event.deltaX) event.currentTarget.scrollLeft += event.deltaY;
}

export function ScreensList() {
  // The dragged screen would land before the screen with this index.
  const { list, target: before, dragRow } = useRowDrag<number>("x");
  const { screens } = layout.value;
  const shown = shownIndex.value;
  const drag = (from: number) =>
    dragRow(
      (cards) => Math.min(layout.peek().screens.length, Math.round(cards)),
      (gap) => edit(moveScreen(layout.peek(), from, gap > from ? gap - 1 : gap)),
    );

  // An observer reports once the page is laid out, so no edit has to force a layout for this.
  useEffect(() => {
    const strip = list.current;
    if (!strip) return;
    const resizing = new ResizeObserver(() => scrollToCard(strip, shown));
    resizing.observe(strip);
    return () => resizing.disconnect();
  }, [shown, screens.length, selectionCount.value]);

  function dropMark(index: number): string {
    if (before === index) return "drop-before";
    return before === screens.length && index === before - 1 ? "drop-after" : "";
  }

  return (
    <section class="strip screens">
      <h2 class="label">Screens · first match wins</h2>
      <Problems />
      <div class="cards">
        {/* biome-ignore lint/a11y: it takes the arrow keys, but a listbox could hold no menu buttons */}
        <div
          ref={list}
          class="list"
          role="group"
          aria-label="Screens"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: as above
          tabIndex={0}
          onKeyDown={onKey}
          onWheel={scrollAcross}
        >
          {screens.map((screen, index) => (
            <Card
              key={index}
              index={index}
              label={screenLabel(screen, index)}
              when={whenItShows(screen, index, layout.value)}
              selected={index === shown}
              mark={dropMark(index)}
              drag={drag}
            />
          ))}
        </div>
        <AddButton
          label="Screen"
          aria-label="Add a screen"
          onClick={(event) => openReadyMade(event.currentTarget)}
        />
      </div>
    </section>
  );
}

interface CardProps {
  index: number;
  label: string;
  when: string;
  selected: boolean;
  mark: string;
  drag(from: number): Drag;
}

/** Memoised, because most edits change none of this. */
function Card({ index, label, when, selected, mark, drag }: CardProps) {
  return useMemo(
    () => (
      <ListRow
        role="group"
        label={label}
        title={`${label}: ${when}`}
        selected={selected}
        state={mark}
        choose={() => showScreen(index)}
        menu={(at) => openScreenMenu(index, at)}
        drag={() => drag(index)}
        onDblClick={rename}
      >
        <Thumbnail screen={() => layout.peek().screens[index]} />
        <p class="words">
          <b class="clipped">{label}</b> <span class="clipped">{when}</span>
        </p>
      </ListRow>
    ),
    [index, label, when, selected, mark],
  );
}

/** The inspector's field, which also keeps the triggers that name this screen in step. */
function rename(): void {
  if (sideTab.peek() === "triggers") sideTab.value = "structure"; // on a tablet they hide the field
  select(screenPath(shownIndex.peek()));
  selectSoon(".inspector .is-screenName input");
}

const shift = (step: number) =>
  edit(moveScreen(layout.peek(), shownIndex.peek(), shownIndex.peek() + step));

/** The strip runs across, so here the left and right keys go from screen to screen. */
function onKey(event: KeyboardEvent): void {
  const index = shownIndex.peek();
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (step && event.altKey) shift(step);
  else if (step) layout.peek().screens[index + step] && showScreen(index + step);
  else if (event.key === "F2") rename();
  else if (event.key === "Enter" && event.target === event.currentTarget) {
    select(rootPath(screenPath(index)));
    (event.target as HTMLElement).blur();
  } else return;
  event.preventDefault();
  event.stopPropagation();
}

function openScreenMenu(index: number, at: Element | Spot): void {
  showScreen(index);
  const now = layout.peek();
  const screen = now.screens[index];
  if (!screen) return;
  const duplicate = () => edit(duplicateScreen(layout.peek(), index));
  const remove = () =>
    editOfferingUndo(removeScreen(layout.peek(), index), `Deleted ${screenLabel(screen, index)}`);
  openPopup("Screen menu", at, () => (
    <div class="items">
      <Item icon={Pencil} label="Rename" keys="F2" run={rename} />
      <Item icon={CopyPlus} label="Duplicate" keys="Mod+D" run={duplicate} />
      {index > 0 && <Item icon={ArrowLeft} label="Move earlier" run={() => shift(-1)} />}
      {index < now.screens.length - 1 && (
        <Item icon={ArrowRight} label="Move later" run={() => shift(1)} />
      )}
      <Item icon={Settings2} label="Everything else" keys="M" run={() => openMenu(at)} />
      {now.screens.length > 1 && <Item icon={Trash2} label="Delete" keys="Delete" run={remove} />}
    </div>
  ));
}
