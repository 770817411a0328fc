/** Keeps a list's buttons from changing their meaning under a finger. */

import type { ReadonlySignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";

const BUTTONS = ".button, .pills button";
const REST_MS = 1000;
/** A tap that is this many pixels from another is aimed at the same thing. */
const SAME_SPOT = 20;

const restEnds = new WeakMap<Element, number>();

/**
 * Gives a ref for the list. When a tap or `changes` puts a button in a new spot, it is disabled for
 * a moment. Key each button by what it does, so that a new meaning is a new element.
 */
export function useSteady<List extends HTMLElement>(changes: ReadonlySignal<unknown>) {
  const ref = useRef<List>(null);
  useLayoutEffect(() => {
    const list = ref.current as List;
    let tap: MouseEvent | undefined;
    let drawn = false;

    function restWhatMoves(): void {
      if (!drawn) return;
      const before = spotsIn(list);
      requestAnimationFrame(() => {
        for (const [button, spot] of spotsIn(list)) {
          if (!isNear(spot, before.get(button))) rest(button);
        }
      });
    }

    function restUncovered({ x, y }: Spot): void {
      const button = document.elementFromPoint(x, y)?.closest(BUTTONS);
      if (button && list.contains(button)) rest(button);
    }

    function judge(event: MouseEvent): void {
      const target = event.target as Element;
      const inList = list.contains(target);
      // A dialog or a toast may have opened over the button that was tapped.
      const isEcho = tap && event.timeStamp - tap.timeStamp < REST_MS && isNear(event, tap);
      const unmeant = inList ? target.closest("[aria-disabled]") : isEcho;
      if (unmeant && event.detail > 0) {
        event.stopPropagation();
        event.preventDefault();
      } else if (inList && target.closest(".button")) {
        tap = event;
        restWhatMoves();
      } else if (target.closest(".backdrop, .toast")) {
        requestAnimationFrame(() => target.isConnected || restUncovered(event));
      }
    }

    const unsubscribe = changes.subscribe(restWhatMoves);
    drawn = true;
    document.addEventListener("click", judge, true);
    return () => {
      unsubscribe();
      document.removeEventListener("click", judge, true);
    };
  }, []);
  return ref;
}

type Spot = { x: number; y: number };

const isNear = (a: Spot, b?: Spot) => b && Math.hypot(a.x - b.x, a.y - b.y) < SAME_SPOT;

function spotsIn(list: Element): Map<Element, Spot> {
  const buttons = [...list.querySelectorAll(BUTTONS)];
  return new Map(buttons.map((button) => [button, button.getBoundingClientRect()]));
}

function rest(button: Element): void {
  button.setAttribute("aria-disabled", "true");
  clearTimeout(restEnds.get(button));
  const wake = () => button.removeAttribute("aria-disabled");
  restEnds.set(button, window.setTimeout(wake, REST_MS));
}
