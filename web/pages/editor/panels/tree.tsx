/** The screen's boxes as a list. Only the rows in view are drawn, since there may be 2,000. */

import { computed, signal, useSignalEffect } from "@preact/signals";
import { ChevronDown, ChevronRight, EyeOff, Link2, Plus } from "lucide";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { LayoutNode } from "../../../stage/types.ts";
import { Icon, IconButton } from "../../../ui/icon.tsx";
import { move, type Place } from "../model/boxes.ts";
import { BOX_KINDS, kindOf, labelOf } from "../model/kinds.ts";
import {
  ancestorsOf,
  childrenOf,
  depthOf,
  type Path,
  parentOf,
  rootPath,
  samePath,
  screenPath,
  startsWith,
  walk,
} from "../model/paths.ts";
import type { Drag } from "../pointer.ts";
import { elementAt } from "../preview/geometry.ts";
import {
  edit,
  isSelected,
  layout,
  pick,
  select,
  selectForMenu,
  selection,
  shownIndex,
  shownScreen,
} from "../state/document.ts";
import { editText } from "../state/inspector.ts";
import { ListRow, useRowDrag } from "./list-row.tsx";
import { openAddMenu, openMenu } from "./menu.tsx";

const ROW_PX = matchMedia("(pointer: coarse)").matches ? 44 : 30;
const INDENT_PX = 11;
const SPARE_ROWS = 2;

interface Row {
  node: LayoutNode;
  path: Path;
  /** The linked part that the box is, or is inside. */
  part: string | undefined;
}

interface Target {
  path: Path;
  mark: "before" | "after" | "into";
  place: Place;
}

const folded = signal(new Set<string>());

export const rows = computed(() => {
  const found: Row[] = [];
  const closed = folded.value;
  const root = shownScreen.value?.root;
  let around: { name: string; depth: number } | undefined;
  const visit = (node: LayoutNode, path: Path) => {
    if (around && path.length <= around.depth) around = undefined;
    if (node.part) around ??= { name: node.part, depth: path.length };
    found.push({ node, path, part: around?.name });
    return !closed.size || !closed.has(path.join());
  };
  if (root) walk(root, rootPath(screenPath(shownIndex.value)), visit);
  return found;
});

function toggleFold(path: Path): void {
  const closed = new Set(folded.peek());
  if (!closed.delete(path.join())) {
    closed.add(path.join());
    if (startsWith(selection.peek(), path)) select(path);
  }
  folded.value = closed;
}

function targetAt(down: number, dragged: Path): Target | undefined {
  const all = rows.peek();
  const { node, path } = all[Math.floor(down)] ?? all[0] ?? {};
  if (!node || !path || startsWith(path, dragged)) return undefined;
  const parent = parentOf(path);
  const within = down % 1;
  if (!("cell" in node) && (!parent || within > 0.3)) {
    const open = down < all.length && !folded.peek().has(path.join());
    const atEnd = !open || within < 0.7;
    const index = atEnd ? childrenOf(node).length : 0;
    return { path, mark: "into", place: { into: path, index } };
  }
  const after = within >= 0.5;
  const index = Number(path.at(-1)) + Number(after);
  return parent && { path, mark: after ? "after" : "before", place: { into: parent, index } };
}

export function Tree() {
  const { list, target, dragRow } = useRowDrag<Target>("y");
  const [scrolled, setScrolled] = useState(0);
  const [height, setHeight] = useState(0);

  // The scroll position is kept here, because reading it from the list would force a layout.
  const seen = useRef({ from: 0, to: 0 });
  seen.current = { from: scrolled, to: scrolled + height };

  useLayoutEffect(() => {
    const measure = () => setHeight(list.current?.clientHeight ?? 0);
    const resizing = new ResizeObserver(measure);
    if (list.current) resizing.observe(list.current);
    measure();
    return () => resizing.disconnect();
  }, []);

  useSignalEffect(() => {
    const path = selection.value;
    const above = ancestorsOf(parentOf(path) ?? []).map((ancestor) => ancestor.join());
    const stillFolded = [...folded.peek()].filter((key) => !above.includes(key));
    if (stillFolded.length < folded.peek().size) folded.value = new Set(stillFolded);
    const top = rows.peek().findIndex((row) => samePath(row.path, path)) * ROW_PX;
    const element = list.current;
    const { from, to } = seen.current;
    if (!element || top < 0 || (top >= from && top + ROW_PX <= to)) return;
    element.scrollTop = Math.min(
      top,
      Math.max(element.scrollTop, top + ROW_PX - element.clientHeight),
    );
  });

  function drag(path: Path): Drag | undefined {
    if (!parentOf(path)) return undefined;
    select(path);
    return dragRow(
      (down) => targetAt(down, path),
      ({ place }) => edit(move(layout.peek(), path, place)),
    );
  }

  const first = Math.max(
    0,
    Math.min(rows.value.length - 1, Math.floor(scrolled / ROW_PX)) - SPARE_ROWS,
  );
  const inView = rows.value.slice(first, first + Math.ceil(height / ROW_PX) + 2 * SPARE_ROWS);
  const keys = useRowKeys(inView);
  return (
    <section class="tree">
      <h2 class="label clipped">Boxes of {shownScreen.value?.name || "this screen"}</h2>
      <IconButton
        of={Plus}
        label="Add a box"
        onClick={(event) => openAddMenu(event.currentTarget)}
      />
      <div
        ref={list}
        class="list"
        role="tree"
        aria-multiselectable="true"
        aria-label="Structure"
        tabIndex={0}
        onScroll={(event) => setScrolled(event.currentTarget.scrollTop)}
      >
        <div style={{ height: (rows.value.length + 1) * ROW_PX }}>
          {inView.map(({ node, path, part }, index) => (
            <TreeRow
              key={keys[index]}
              top={(first + index) * ROW_PX}
              node={node}
              path={path}
              part={part}
              selected={isSelected(path)}
              hidden={Boolean(elementAt(path)?.closest("[hidden], .stage-ghost"))}
              open={!folded.value.has(path.join())}
              mark={target && samePath(target.path, path) ? target.mark : undefined}
              drag={drag}
            />
          ))}
        </div>
      </div>
    </section>
  );
}

/**
 * A box that has only moved keeps its row, and an edited one takes over a row that is left.
 * Adding a box then slides the rows below it, and draws none of them again.
 */
function useRowKeys(inView: Row[]): number[] {
  const known = useRef(new Map<LayoutNode, number>());
  const kept = new Set(inView.map(({ node }) => known.current.get(node)));
  let next = 0;
  const unused = () => {
    while (kept.has(next)) next += 1;
    return next++;
  };
  known.current = new Map(inView.map(({ node }) => [node, known.current.get(node) ?? unused()]));
  return [...known.current.values()];
}

interface RowProps extends Row {
  top: number;
  selected: boolean;
  hidden: boolean;
  open: boolean;
  mark: Target["mark"] | undefined;
  drag(path: Path): Drag | undefined;
}

/** Memoised, because an edit changes only a row or two. */
function TreeRow({ node, path, part, top, selected, hidden, open, mark, drag }: RowProps) {
  const [label, kind, holds] = [
    node.part || labelOf(node),
    kindOf(node),
    childrenOf(node).length > 0,
  ];
  const note = parentOf(path) && (node.weight || "hug");
  const latest = useRef(path);
  latest.current = path;
  const row = useMemo(
    () => (
      <ListRow
        role="treeitem"
        label={label}
        level={depthOf(path) + 1}
        selected={selected}
        state={`${mark ? `drop-${mark}` : ""} ${hidden ? "unseen" : ""} ${part ? "linked" : ""}`}
        title={part && `Linked: a change here changes “${part}” on every screen that has it`}
        style={{ height: ROW_PX, paddingLeft: depthOf(path) * INDENT_PX }}
        choose={(event) => pick(latest.current, event)}
        menu={(at) => {
          selectForMenu(latest.current);
          openMenu(at);
        }}
        drag={() => drag(latest.current)}
        onDblClick={editText}
      >
        {holds ? (
          <IconButton
            of={open ? ChevronDown : ChevronRight}
            label={open ? "Fold" : "Unfold"}
            class="fold"
            tabIndex={-1}
            onClick={() => toggleFold(latest.current)}
          />
        ) : (
          <span class="fold" />
        )}
        <Icon of={node.part ? Link2 : BOX_KINDS[kind].icon} />
        <span class="words clipped">{label}</span>
        <small title={hidden ? "Hidden or empty in this preview" : undefined}>
          {hidden ? <Icon of={EyeOff} /> : note}
        </small>
      </ListRow>
    ),
    [label, kind, holds, note, part, node.part, path.length, selected, hidden, open, mark],
  );
  return (
    <div class="slot" style={{ transform: `translateY(${top}px)` }}>
      {row}
    </div>
  );
}
