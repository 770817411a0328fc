/** What only the poll's host can do. */

import { Pencil, QrCode, UserPlus } from "lucide";
import { call } from "../../../api/client.ts";
import { type PollCommand, submitCommand } from "../../../api/commands.ts";
import type { AnswerView, Invitation, PollView, SharedLink } from "../../../api/generated/wire.ts";
import { LinkField, LinkQr, Reach } from "../../../parts/sharing.tsx";
import { Button, Card, openSheet } from "../../../ui/components.tsx";
import { askFirst } from "../../../ui/dialog.ts";
import { IconButton } from "../../../ui/icon.tsx";
import { toastFailure, toastRetry } from "../../../ui/toast.ts";
import { _, pgettext } from "../../../words/index.ts";
import type { Followed } from "../live.tsx";
import { askToDelete } from "../sending.tsx";
import { votesInBrief } from "../words.tsx";
import { AnswerForm } from "./answer.tsx";
import { lossFromDropping } from "./dropped-days.ts";
import { InvitationForm } from "./invitation.tsx";

export type Host = Followed<PollView>;

const pathOf = (host: Host) => ({ poll_id: host.view.peek().id });

async function send(host: Host, command: PollCommand): Promise<void> {
  const options = { path: pathOf(host), body: command, onRetry: toastRetry };
  host.take(await submitCommand("POST /api/v1/polls/{poll_id}/commands", options));
}

export const choose = (host: Host, day: string | null) =>
  send(host, { type: "choose", day }).then(() => scrollTo(0, 0), toastFailure);

export function Inviting({ host, link }: { host: Host; link: SharedLink }) {
  return (
    <Card title={pgettext("heading: invite people to a poll", "Invite")}>
      <LinkField label={_("Poll link")} link={link} />
      <Reach link={link} advice={_("For anyone who is elsewhere, add their answer yourself.")} />
      <div class="toolbar even">
        <Button
          icon={QrCode}
          act={() => openSheet(_("Scan to answer"), () => <LinkQr link={link} />)}
        >
          {_("QR code")}
        </Button>
        <Button icon={Pencil} act={() => openEditing(host)}>
          {_("Edit poll")}
        </Button>
      </div>
    </Card>
  );
}

export function Answers({ host }: { host: Host }) {
  const { answers } = host.view.value;
  return (
    <Card title={_("Answers")}>
      {answers.length ? (
        <ul class="rows">
          {answers.map((answer) => (
            <li key={answer.id}>
              <div>
                <b>{answer.name}</b>
                <small>{inBrief(answer)}</small>
              </div>
              <IconButton
                of={Pencil}
                label={_("Change {name}’s answer", { name: answer.name })}
                onClick={() => openAnswer(host, answer)}
              />
            </li>
          ))}
        </ul>
      ) : (
        <p class="muted">{_("Nobody has answered yet. Send the link, and add your own answer.")}</p>
      )}
      <Button icon={UserPlus} act={() => openAnswer(host)}>
        {_("Add an answer")}
      </Button>
    </Card>
  );
}

function inBrief({ votes }: AnswerView): string {
  const given = Object.values(votes);
  const count = (vote: string) => given.filter((one) => one === vote).length;
  return votesInBrief(count("yes"), count("maybe"), count("no"));
}

function openAnswer(host: Host, answer?: AnswerView): void {
  const title = answer ? _("{name}’s answer", { name: answer.name }) : _("Add an answer");
  openSheet(title, ({ close }) => {
    const askToRemove = ({ id, name }: AnswerView) => {
      const remove = () =>
        send(host, { type: "remove_answer", answer: id }).then(close, toastFailure);
      const detail = _("{name}’s votes go for good, on every date.", { name });
      askFirst(_("Remove {name}’s answer?", { name }), detail, _("Remove"), remove);
    };
    const danger = answer && { label: _("Remove"), act: () => askToRemove(answer) };
    return (
      <AnswerForm
        days={host.view.value.invitation.days}
        first={answer ?? { name: "", votes: {} }}
        nameLabel={_("Name")}
        save={(given) => send(host, { type: "answer", answer: answer?.id, ...given }).then(close)}
        buttons={{ verb: _("Save answer"), danger }}
      />
    );
  });
}

function openEditing(host: Host): void {
  const first = host.view.peek().invitation;
  const remove = () =>
    askToDelete({
      name: first.name,
      detail: _(
        "It goes for good, with its dates and everyone’s answers, and its link stops working.",
      ),
      remove: () => call("DELETE /api/v1/polls/{poll_id}", { path: pathOf(host) }),
      onward: "/polls",
    });
  function save(invitation: Invitation, close: () => void): unknown {
    const edit = () => send(host, { type: "edit", invitation }).then(close);
    // Use the latest poll, because friends may have answered since this sheet opened.
    const loss = lossFromDropping(host.view.peek(), invitation.days);
    if (!loss) return edit();
    return askFirst(loss.title, loss.detail, _("Remove and save"), () =>
      edit().catch(toastFailure),
    );
  }
  openSheet(_("Edit poll"), ({ close }) => (
    <InvitationForm
      first={first}
      save={(invitation) => save(invitation, close)}
      buttons={{ verb: _("Save"), danger: { label: _("Delete poll"), act: remove } }}
    />
  ));
}
