/** A row of the screens list or of the tree: tap it, hold it for its menu, or drag it. */

import { Ellipsis, GripVertical } from "lucide";
import type { ComponentChildren, ComponentProps } from "preact";
import { useRef, useState } from "preact/hooks";
import { Icon, IconButton } from "../../../ui/icon.tsx";
import { type Drag, press, type Spot, spotOf } from "../pointer.ts";
import { openMenu } from "./menu.tsx";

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
  function menuAt(at: Element | Spot): void {
    choose();
    openMenu(at);
  }
  function onPointerDown(event: PointerEvent): void {
    const target = event.target as Element;
    if (target.closest("button")) return;
    // A finger anywhere else on the row scrolls the list.
    const draggable = event.pointerType === "mouse" || target.closest(".handle");
    press(event, { tap: choose, hold: menuAt, drag: () => (draggable ? drag() : undefined) });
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
      onContextMenu={(event) => {
        event.preventDefault();
        menuAt(spotOf(event));
      }}
    >
      {children}
      <IconButton
        of={Ellipsis}
        label={`Menu of ${label}`}
        tabIndex={selected ? 0 : -1}
        onClick={(event) => menuAt(event.currentTarget)}
      />
      <span class="handle">
        <Icon of={GripVertical} />
      </span>
    </div>
  );
}

/** Dragging a row within `list`. `target` is where it would land if it were let go now. */
export function useRowDrag<Target>() {
  const list = useRef<HTMLDivElement>(null);
  const [target, setTarget] = useState<Target>();
  function dragRow(
    targetAt: (rows: number) => Target | undefined,
    land: (on: Target) => void,
  ): Drag {
    let landing: Target | undefined;
    return {
      move(to) {
        const rows = rowsDown(list.current, to);
        landing = rows === undefined ? undefined : targetAt(rows);
        setTarget(landing);
      },
      end(kept) {
        setTarget(undefined);
        if (kept && landing !== undefined) land(landing);
      },
    };
  }
  return { list, target, dragRow };
}

/**
 * The pointer's position in rows from the top of the list, or undefined outside it. Scrolls the
 * list near either end.
 */
function rowsDown(list: HTMLElement | null, { x, y }: Spot): number | undefined {
  const rect = list?.getBoundingClientRect();
  const rowHeight = list?.querySelector(".list-row")?.getBoundingClientRect().height;
  if (!list || !rect || !rowHeight || x < rect.left || x > rect.right) return undefined;
  if (y < rect.top + SCROLL_EDGE_PX) list.scrollTop -= SCROLL_STEP_PX;
  if (y > rect.bottom - SCROLL_EDGE_PX) list.scrollTop += SCROLL_STEP_PX;
  return Math.max(0, (y - rect.top + list.scrollTop) / rowHeight);
}
