/** The one floating panel, which every menu uses. */

import { autoUpdate, computePosition, flip, offset, shift } from "@floating-ui/dom";
import { signal } from "@preact/signals";
import type { IconNode } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../../../ui/icon.tsx";

interface Open {
  label: string;
  beside: DOMRect;
  Content: () => JSX.Element;
  opener: Element | null;
}

export const popup = signal<Open | undefined>(undefined);

export function openPopup(label: string, beside: DOMRect, Content: Open["Content"]): void {
  popup.value = { label, beside, Content, opener: popup.peek()?.opener ?? document.activeElement };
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

/** A menu item. Choosing one closes the panel. */
export function Item(props: {
  icon?: IconNode;
  label: string;
  note?: ComponentChildren;
  run(): unknown;
}) {
  return (
    <button
      type="button"
      role="menuitem"
      onClick={() => {
        closePopup();
        props.run();
      }}
    >
      {props.icon && <Icon of={props.icon} />}
      <span>{props.label}</span>
      {props.note && <small aria-hidden="true">{props.note}</small>}
    </button>
  );
}
