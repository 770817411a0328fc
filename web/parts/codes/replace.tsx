/** Replacing a game's codes, when the wrong people have the old ones. */

import { useSignal } from "@preact/signals";
import { bindKey } from "../../ui/bind.ts";
import { Button, Form, openSheet, type SheetProps } from "../../ui/components.tsx";
import { Switch } from "../../ui/fields.tsx";
import { toast } from "../../ui/toast.ts";
import { _ } from "../../words/index.ts";
import { acceptView, commands, game, request } from "../game/state.ts";

export const askToReplace = () => openSheet(_("Replace the codes?"), ReplaceCodesForm);

function ReplaceCodesForm({ close }: SheetProps) {
  const hasEditCode = Boolean(game.value.editCode);
  const which = useSignal({ public: true, edit: hasEditCode });
  async function replace(): Promise<void> {
    const view = await request("POST /api/v1/games/{game_id}/codes/replace", {
      path: commands.path,
      body: which.value,
    });
    if (!view) return;
    acceptView(view);
    close();
    toast(_("Replaced. The old ones no longer work."));
  }
  return (
    <Form submit={replace}>
      {hasEditCode && (
        <Switch
          label={_("The Edit Code")}
          hint={_("Everyone who has loaded it is shut out.")}
          {...bindKey(which, "edit")}
        />
      )}
      <Switch
        label={_("The Public Code and link")}
        hint={_("Everyone who is watching must scan the new QR code.")}
        {...bindKey(which, "public")}
      />
      <p class="muted">{_("You, your co-hosts and your paired TVs carry on.")}</p>
      <Button kind="primary" disabled={!which.value.public && !which.value.edit}>
        {_("Replace")}
      </Button>
    </Form>
  );
}
