/** A screen in the strip or a row of the tree: tap it, hold it for its menu, or drag it. */

import { Ellipsis, GripVertical } from "lucide";
import type { ComponentChildren, ComponentProps } from "preact";
import { useRef, useState } from "preact/hooks";
import { Icon, IconButton } from "../../../ui/icon.tsx";
import { type Drag, press, type Spot, spotOf } from "../pointer.ts";

const SCROLL_EDGE_PX = 28;
const SCROLL_STEP_PX = 14;

type Axis = "x" | "y";

interface Props extends Pick<ComponentProps<"div">, "style" | "title" | "onDblClick"> {
  role: "treeitem" | "group";
  label: string;
  selected: boolean;
  /** Extra CSS classes. */
  state: string;
  level?: number;
  choose(event: PointerEvent): void;
  /** Selects the row, and opens its menu. */
  menu(at: Element | Spot): void;
  drag(): Drag | undefined;
  children: ComponentChildren;
}

export function ListRow(props: Props) {
  const { label, selected, state, level, choose, menu, drag, children, ...rest } = props;
  function onPointerDown(event: PointerEvent): void {
    const target = event.target as Element;
    if (target.closest("button")) return;
    // A finger anywhere else on the row scrolls the list.
    const draggable = event.pointerType === "mouse" || target.closest(".handle");
    press(event, { tap: choose, hold: menu, drag: () => (draggable ? drag() : undefined) });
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
        menu(spotOf(event));
      }}
    >
      {children}
      <IconButton
        of={Ellipsis}
        label={`Menu of ${label}`}
        tabIndex={selected ? 0 : -1}
        onClick={(event) => menu(event.currentTarget)}
      />
      <span class="handle">
        <Icon of={GripVertical} />
      </span>
    </div>
  );
}

/** Dragging a row within `list`. `target` is where it would land if it were let go now. */
export function useRowDrag<Target>(axis: Axis) {
  const list = useRef<HTMLDivElement>(null);
  const [target, setTarget] = useState<Target>();
  function dragRow(
    targetAt: (rows: number) => Target | undefined,
    land: (on: Target) => void,
  ): Drag {
    let landing: Target | undefined;
    return {
      move(to) {
        const rows = rowsAlong(list.current, axis, to);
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
 * The pointer's position in rows from the start of the list, or undefined to either side of it.
 * Scrolls the list near either end.
 */
function rowsAlong(list: HTMLElement | null, axis: Axis, at: Spot): number | undefined {
  const row = list?.querySelector(".list-row")?.getBoundingClientRect();
  if (!list || !row) return undefined;
  const rect = list.getBoundingClientRect();
  const [across, length, breadth, scroll] =
    axis === "y"
      ? (["x", "height", "width", "scrollTop"] as const)
      : (["y", "width", "height", "scrollLeft"] as const);
  if (at[across] < rect[across] || at[across] > rect[across] + rect[breadth]) return undefined;
  const along = at[axis] - rect[axis];
  if (along < SCROLL_EDGE_PX) list[scroll] -= SCROLL_STEP_PX;
  if (along > rect[length] - SCROLL_EDGE_PX) list[scroll] += SCROLL_STEP_PX;
  return Math.max(0, (along + list[scroll]) / row[length]);
}
