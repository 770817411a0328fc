/** The one floating panel, which every menu uses. */

import { autoUpdate, computePosition, flip, offset, shift } from "@floating-ui/dom";
import { signal } from "@preact/signals";
import type { IconNode } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../../../ui/icon.tsx";
import { keysInWords } from "../key-names.ts";
import type { Spot } from "../pointer.ts";

interface Open {
  label: string;
  beside: DOMRect;
  Content: () => JSX.Element;
  opener: Element | null;
}

export const popup = signal<Open | undefined>(undefined);

export function openPopup(label: string, at: Element | Spot, Content: Open["Content"]): void {
  const beside = at instanceof Element ? at.getBoundingClientRect() : new DOMRect(at.x, at.y);
  popup.value = { label, beside, Content, opener: popup.peek()?.opener ?? document.activeElement };
}

export function openItems(label: string, at: Element, items: ItemProps[]): void {
  openPopup(label, at, () => <Items items={items} />);
}

export function closePopup(): void {
  const opener = popup.peek()?.opener;
  popup.value = undefined;
  if (opener instanceof HTMLElement) opener.focus();
}

export function Popup() {
  const panel = useRef<HTMLDivElement>(null);
  const open = popup.value;

  useLayoutEffect(() => {
    const element = panel.current;
    if (!open || !element) return;
    const anchor = { getBoundingClientRect: () => open.beside };
    const middleware = [
      offset(4),
      flip({ fallbackStrategy: "initialPlacement" }),
      shift({ crossAxis: true, padding: 8 }),
    ];
    const outside = (event: PointerEvent) => element.contains(event.target as Node) || closePopup();
    addEventListener("pointerdown", outside, true);
    element.focus();
    const stop = autoUpdate(anchor, element, async () => {
      const { x, y } = await computePosition(anchor, element, {
        strategy: "fixed",
        placement: "bottom-start",
        middleware,
      });
      element.style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
    });
    return () => {
      stop();
      removeEventListener("pointerdown", outside, true);
    };
  }, [open]);

  if (!open) return null;
  return (
    <div
      ref={panel}
      class="popup"
      role="menu"
      aria-label={open.label}
      tabIndex={-1}
      onKeyDown={moveAmongItems}
      onContextMenu={keepOurMenu}
    >
      <open.Content key={open} />
    </div>
  );
}

/** Windows sends `contextmenu` on release, when this panel is already under the pointer. */
function keepOurMenu(event: MouseEvent): void {
  if (!(event.target as Element).matches("input, textarea")) event.preventDefault();
}

function moveAmongItems(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const target = event.target as HTMLElement;
  if (event.key === "ArrowRight" && target.ariaHasPopup) target.click();
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step || target.matches("input, select, textarea")) return;
  const items = [...event.currentTarget.querySelectorAll<HTMLElement>("button:enabled")];
  const at = items.indexOf(document.activeElement as HTMLElement);
  items.at(at < 0 && step < 0 ? -1 : (at + step) % items.length)?.focus();
  event.preventDefault();
}

interface ItemProps {
  icon?: IconNode;
  label: string;
  /** Its keyboard shortcut. */
  keys?: string;
  run(): unknown;
}

export function Items({ items }: { items: ItemProps[] }) {
  return (
    <div class="items">
      {items.map((item) => (
        <Item key={item.label} {...item} />
      ))}
    </div>
  );
}

/** A menu item. Choosing one closes the panel. */
export function Item({ icon, label, keys, run }: ItemProps) {
  return (
    <button
      type="button"
      role="menuitem"
      onClick={() => {
        closePopup();
        run();
      }}
    >
      {icon && <Icon of={icon} />}
      <span>{label}</span>
      {keys && <small aria-hidden="true">{keysInWords(keys)}</small>}
    </button>
  );
}
