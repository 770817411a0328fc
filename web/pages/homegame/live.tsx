/** A poll or a cash game, kept up to date through its socket. */

import { type Signal, signal } from "@preact/signals";
import type { CashView, Message, PollView } from "../../api/generated/wire.ts";
import { checkAccess, leave } from "../../live/access.ts";
import { Connection } from "../../live/connection.ts";
import { ServerTime } from "../../live/server-time.ts";
import { Complaint } from "../../ui/components.tsx";
import { _, language, pgettext } from "../../words/index.ts";

type Link = "Connecting" | "Live" | "Offline" | "Deleted";

const STATES = {
  Connecting: _("Connecting"),
  Live: pgettext("the page is connected", "Live"),
  Offline: _("Offline"),
  Deleted: pgettext("a poll or a cash game", "Deleted"),
  "Handed over": pgettext("the bank has a new banker", "Handed over"),
};

export interface Followed<View> {
  view: Signal<View>;
  link: Signal<Link>;
  /** Responses and socket messages can arrive out of order, so an older view is ignored. */
  take(view: View): void;
}

export function follow<View extends CashView | PollView>(
  first: View,
  hosting: boolean,
): Followed<View> {
  const [view, link] = [signal(first), signal<Link>("Connecting")];
  const take = (next: View) => {
    if (next.version >= view.peek().version) view.value = next;
  };
  let justOpened = false;
  const path = `/${first.type === "poll" ? "p" : "c"}/${first.publicCode}/live?lang=${language()}`;
  const connection = new Connection(path, new ServerTime(Date.now()), {
    message(message: Message | View) {
      if (message.type === first.type) {
        // A socket's first view is the server's latest, which is older once a backup is restored.
        if (justOpened) view.value = message as View;
        else take(message as View);
        justOpened = false;
        link.value = "Live";
      } else if (message.type === "hello") {
        justOpened = true;
      } else if (message.type === "recheck" && hosting) {
        void recheck();
      } else if (message.type === "gone") {
        connection.end();
        link.value = "Deleted";
      }
    },
    lost() {
      link.value = "Offline";
    },
  });
  async function recheck(): Promise<void> {
    const answer = await (first.type === "poll"
      ? checkAccess("GET /api/v1/polls/{poll_id}", { path: { poll_id: first.id } })
      : checkAccess("GET /api/v1/cash-games/{game_id}", { path: { game_id: first.id } }));
    if (typeof answer !== "string") return;
    connection.end();
    leave(answer);
  }
  return { view, link, take };
}

export function LiveHeading(props: { title: string; detail?: string; link: Link | "Handed over" }) {
  return (
    <>
      <header class="live-heading">
        <h1>{props.title}</h1>
        <span class={`link-state ${props.link === "Live" ? "good" : "muted"}`}>
          {STATES[props.link]}
        </span>
        {props.detail && <p class="muted">{props.detail}</p>}
      </header>
      {props.link === "Deleted" && (
        <Complaint kind="warning" text={_("This has been deleted. Here is how it last stood.")} />
      )}
    </>
  );
}
