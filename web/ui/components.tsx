/** Small components that the host's pages share. */

import type { IconNode } from "lucide";
import { type ComponentChildren, type ComponentProps, type JSX, render } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { ngettext } from "../words/index.ts";
import { singleClick } from "./buttons.ts";
import { type Dialog, openDialog } from "./dialog.ts";
import { el, fill } from "./dom.ts";
import { Icon } from "./icon.tsx";

const PAGE = 60;

export function Button(
  props: { kind?: string; icon?: IconNode; act?(): unknown } & Omit<
    ComponentProps<"button">,
    "icon"
  >,
) {
  const { kind = "", icon, act, children, ...rest } = props;
  const click = act && singleClick(act);
  return (
    <button type={act ? "button" : "submit"} class={`button ${kind}`} onClick={click} {...rest}>
      {icon && <Icon of={icon} />}
      {children}
    </button>
  );
}

export function Card(props: {
  title: string;
  kind?: string;
  tools?: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <section class={`card ${props.kind ?? ""}`} aria-label={props.title}>
      <header class="toolbar">
        <h2 class="label">{props.title}</h2>
        {props.tools}
      </header>
      {props.children}
    </section>
  );
}

export function Fold(props: { title: string; note?: string; children: ComponentChildren }) {
  return (
    // A browser cannot point at a wrong field that is folded away.
    <details class="fold" onInvalidCapture={({ currentTarget }) => (currentTarget.open = true)}>
      <summary>
        <b>{props.title}</b>
        <small>{props.note}</small>
      </summary>
      <div class="stacked">{props.children}</div>
    </details>
  );
}

/** Hosts DOM that was built without Preact. `make` runs again when `key` changes. */
export function RawDom(props: { make(host: HTMLElement): Node | undefined; class?: string }) {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const made = host.current && props.make(host.current);
    if (made && host.current) fill(host.current, made);
  }, []);
  return <div ref={host} class={props.class} />;
}

/** A long list is drawn a page at a time, as its end comes near. */
export function Paged<Item>(props: {
  items: Item[];
  children(item: Item, index: number): JSX.Element;
}) {
  const [most, setMost] = useState(PAGE);
  const end = useRef<HTMLLIElement>(null);
  const more = props.items.length > most;
  useEffect(() => {
    const grow = ([seen]: IntersectionObserverEntry[]) =>
      seen?.isIntersecting && setMost(most + PAGE);
    const observer = new IntersectionObserver(grow, { rootMargin: "600px" });
    if (end.current) observer.observe(end.current);
    return () => observer.disconnect();
  }, [most, more]);
  return (
    <>
      {props.items.slice(0, most).map(props.children)}
      {more && (
        <li ref={end} class="muted">
          {ngettext("And {count} more…", "And {count} more…", props.items.length - most)}
        </li>
      )}
    </>
  );
}

export type SheetProps = { close(): void };

type Content = (props: SheetProps & { dialog: Dialog }) => JSX.Element | null;

/** A dialog whose content keeps its own margins. */
export function openPopup(
  title: string,
  Content: Content,
  kind = "plain",
  host = el("div"),
): Dialog {
  const dialog = openDialog(title, host);
  dialog.element.classList.add(kind);
  render(<Content close={dialog.close} dialog={dialog} />, host);
  host.querySelector<HTMLElement>("[autofocus]")?.focus();
  void dialog.closed.then(() => render(null, host));
  return dialog;
}

/** A dialog of evenly spaced fields. */
export function openSheet(title: string, Content: Content, kind?: string): Dialog {
  return openPopup(title, Content, kind, el("div", { class: "stacked" }));
}

/** For a dialog whose subject can be renamed while it is open. */
export function useTitle({ element }: Dialog, title: string): void {
  useLayoutEffect(() => {
    element.setAttribute("aria-label", title);
    element.querySelector("h2")?.replaceChildren(title);
  }, [title]);
}

export function Complaint({ text, kind = "error" }: { text: string; kind?: "error" | "warning" }) {
  return text ? (
    <p class={kind} role="alert">
      {text}
    </p>
  ) : null;
}

/** A form that ignores further presses while its submission is pending. */
export function Form(props: {
  submit(): unknown;
  class?: string;
  label?: string;
  children: ComponentChildren;
}) {
  const [busy, setBusy] = useState(false);
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    await props.submit();
    setBusy(false);
  }
  return (
    <form
      class={`${props.class ?? "stacked"} ${busy ? "busy" : ""}`}
      aria-label={props.label}
      onSubmit={submit}
    >
      {props.children}
    </form>
  );
}
