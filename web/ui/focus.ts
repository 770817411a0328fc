/**
 * Keeps a keyboard's place on the page. A browser drops the focus when its control is removed,
 * moved or disabled, so it is put back on the nearest thing that is left. That is a row or a card
 * and never another button, which a second Enter would press.
 */

/** A control and then its ancestors, each with its position among its siblings. */
type Trail = { element: HTMLElement; index: number }[];

/** The latest place on the page, and in each dialog or toast that lies over it. Newest first. */
let trails: Trail[] = [];
let byKeyboard = false;

const isUsable = ({ element }: Trail[number]) =>
  element.getClientRects().length > 0 && !element.matches(":disabled");

function remember(target: EventTarget | null): void {
  const trail: Trail = [];
  let element = target as HTMLElement;
  while (element.parentElement && !element.matches("body, .toasts")) {
    trail.push({ element, index: Array.from(element.parentElement.children).indexOf(element) });
    element = element.parentElement;
  }
  const root = trail[trail.length - 1]?.element;
  const isElsewhere = (one: Trail) =>
    one.some(({ element }) => element.isConnected) && !one.some(({ element }) => element === root);
  if (root) trails = [trail, ...trails.filter(isElsewhere)];
}

function nearestLeft(trail: Trail): HTMLElement | undefined {
  const at = trail.findIndex(isUsable);
  const element = trail[at]?.element;
  if (!element?.matches("ul, ol, tbody")) return element;
  const row = element.children[trail[at - 1]?.index ?? 0] ?? element.lastElementChild;
  return (row as HTMLElement | null) ?? element;
}

function restore(changes: MutationRecord[]): void {
  const held = trails[0]?.[0]?.element;
  if (!held || ![document.body, held].includes(document.activeElement as HTMLElement)) return;
  const wasTakenOut = changes.some(({ removedNodes }) =>
    Array.from(removedNodes).some((node) => node.contains(held)),
  );
  if (!wasTakenOut && !held.matches(":disabled")) return;
  const next = trails.map(nearestLeft).find(Boolean);
  if (next && next.tabIndex < 0) next.tabIndex = -1;
  next?.focus({ preventScroll: true });
}

export function keepFocus(): void {
  addEventListener("keydown", onKey, true);
  addEventListener("pointerdown", onPointer, true);
  addEventListener("focusin", ({ target }) => byKeyboard && remember(target));
  const watched = { subtree: true, childList: true, attributeFilter: ["disabled"] };
  new MutationObserver(restore).observe(document.body, watched);
}

function onKey({ target }: Event): void {
  byKeyboard = true;
  remember(target);
}

function onPointer(): void {
  byKeyboard = false;
  trails = [];
}
