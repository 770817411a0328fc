/** A row of the screens list or of the tree: tap it, hold it for its menu, or drag it. */

import { Ellipsis, GripVertical } from "lucide";
import type { ComponentChildren, ComponentProps } from "preact";
import { Icon, IconButton } from "../../../ui/icon.tsx";
import { type Drag, press, spotOf } from "../pointer.ts";
import { openMenu, openMenuBeside } from "./menu.tsx";

const SCROLL_EDGE_PX = 28;
const SCROLL_STEP_PX = 14;

interface Props extends Pick<ComponentProps<"div">, "style" | "onDblClick"> {
  role: "treeitem" | "group";
  label: string;
  selected: boolean;
  /** Extra CSS classes. */
  state: string;
  level?: number;
  choose(): void;
  drag(): Drag | undefined;
  children: ComponentChildren;
}

export function ListRow({ label, selected, state, level, choose, drag, children, ...rest }: Props) {
  const chosenThen =
    <T,>(then: (given: T) => void) =>
    (given: T) => {
      choose();
      then(given);
    };
  function onPointerDown(event: PointerEvent): void {
    const target = event.target as Element;
    if (target.closest("button")) return;
    // A finger anywhere else on the row scrolls the list.
    const draggable = event.pointerType === "mouse" || target.closest(".handle");
    press(event, {
      tap: choose,
      hold: chosenThen(openMenu),
      drag: () => (draggable ? drag() : undefined),
    });
  }
  return (
    // biome-ignore lint/a11y: the keys are the page's
    <div
      {...rest}
      class={`list-row ${state}`}
      aria-label={label}
      aria-level={level}
      aria-selected={level === undefined ? undefined : selected}
      aria-current={selected}
      onPointerDown={onPointerDown}
      onContextMenu={chosenThen((event: MouseEvent) => {
        event.preventDefault();
        openMenu(spotOf(event));
      })}
    >
      {children}
      <IconButton
        of={Ellipsis}
        label={`Menu of ${label}`}
        tabIndex={selected ? 0 : -1}
        onClick={chosenThen((event: MouseEvent) => openMenuBeside(event.currentTarget as Element))}
      />
      <span class="handle">
        <Icon of={GripVertical} />
      </span>
    </div>
  );
}

/**
 * The pointer's position in rows from the top of the list, or undefined outside it. Scrolls the
 * list near either end.
 */
export function rowsDown(
  list: HTMLElement | null,
  { x, y }: { x: number; y: number },
): number | undefined {
  const rect = list?.getBoundingClientRect();
  const rowHeight = list?.querySelector(".list-row")?.getBoundingClientRect().height;
  if (!list || !rect || !rowHeight || x < rect.left || x > rect.right) return undefined;
  if (y < rect.top + SCROLL_EDGE_PX) list.scrollTop -= SCROLL_STEP_PX;
  if (y > rect.bottom - SCROLL_EDGE_PX) list.scrollTop += SCROLL_STEP_PX;
  return Math.max(0, (y - rect.top + list.scrollTop) / rowHeight);
}
