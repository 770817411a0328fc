/** Keeps a list's buttons from changing their meaning under a finger. */

import type { ReadonlySignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { _ } from "../words/index.ts";
import { el } from "./dom.ts";
import "./steady.css";

const BUTTONS = ".button, .pills button";
const REST_MS = 1000;
const EXPLAIN_MS = 2500;
/** A tap that is this many pixels from another is aimed at the same thing. */
const SAME_SPOT = 20;

const restEnds = new WeakMap<Element, number>();
let explanation: HTMLElement | undefined;

/**
 * Everything that has been `found` since `view` last changed, by key, in the order of finding. A
 * row that stays when it has been dealt with lets no other slide into its place.
 */
export function useKept<Item>(found: Item[], keyOf: (item: Item) => string, view: string) {
  const kept = useMemo(() => new Map<string, Item>(), [view]);
  for (const item of found) kept.set(keyOf(item), item);
  return kept;
}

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
        explainAt(event);
      } else if (inList && target.closest(".button")) {
        explanation?.remove();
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

/** The tap may have been meant. A toast would replace the Undo of the tap before. */
function explainAt({ y }: Spot): void {
  const note = el(
    "p",
    { class: "ignored-tap", attrs: { role: "alert" } },
    _("That tap did nothing. It came too soon."),
  );
  note.style.top = `${y}px`;
  explanation?.remove();
  explanation = document.body.appendChild(note);
  setTimeout(() => note.remove(), EXPLAIN_MS);
}
