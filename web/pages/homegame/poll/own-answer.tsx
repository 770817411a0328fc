/** The answer that belongs to this browser. */

import { useState } from "preact/hooks";
import { call } from "../../../api/client.ts";
import { submitCommand } from "../../../api/commands.ts";
import type { PollBoot, PollView, PollWithOwnAnswer } from "../../../api/generated/wire.ts";
import { Button, Card } from "../../../ui/components.tsx";
import { askFirst } from "../../../ui/dialog.ts";
import { remember, remembered } from "../../../ui/memory.ts";
import { toastFailure, toastRetry } from "../../../ui/toast.ts";
import { _, pgettext } from "../../../words/index.ts";
import type { Followed } from "../live.tsx";
import { withElements } from "../words.tsx";
import { AnswerForm, type Given } from "./answer.tsx";

export function OwnAnswer({ boot, live }: { boot: PollBoot; live: Followed<PollView> }) {
  const poll = live.view.value;
  const [mineId, setMineId] = useState(boot.mine);
  const [changing, setChanging] = useState(false);
  const mine = poll.answers.find(({ id }) => id === mineId);
  const path = { code: poll.publicCode };

  function take(answered: PollWithOwnAnswer): void {
    live.take(answered.poll);
    setMineId(answered.mine);
    setChanging(false);
  }

  async function save(given: Given): Promise<void> {
    const options = { path, body: given, onRetry: toastRetry };
    take(await submitCommand("PUT /api/v1/p/{code}/answer", options));
    remember("name", given.name);
  }

  const withdraw = () => call("DELETE /api/v1/p/{code}/answer", { path }).then(take, toastFailure);
  const askToWithdraw = ({ name }: Given) => {
    const detail = _("The votes that you gave as {name} go, on every date. You can answer again.", {
      name,
    });
    askFirst(
      _("Withdraw your answer?"),
      detail,
      pgettext("button: take back my answer", "Withdraw"),
      withdraw,
    );
  };
  const danger = mine && {
    label: pgettext("button: take back my answer", "Withdraw"),
    act: () => askToWithdraw(mine),
  };
  const lacksDays = mine && poll.invitation.days.some((day) => !mine.votes[day]);

  return (
    <Card title={mine ? _("Your answer") : _("Which nights can you make?")}>
      {mine && !changing ? (
        <div class="spread">
          <p>
            {withElements(_("You answered as {name}."), { name: <b>{mine.name}</b> })}
            {lacksDays && <small>{_("You have not answered for every date.")}</small>}
          </p>
          <Button act={() => setChanging(true)}>
            {pgettext("button: change my answer", "Change")}
          </Button>
        </div>
      ) : (
        <AnswerForm
          days={poll.invitation.days}
          first={mine ?? { name: remembered("name") ?? "", votes: {} }}
          nameLabel={_("Your name")}
          save={save}
          buttons={{ verb: _("Send answer"), danger }}
        />
      )}
    </Card>
  );
}
