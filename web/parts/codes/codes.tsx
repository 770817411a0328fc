/** The codes that open a game here. */

import { computed } from "@preact/signals";
import { Button } from "../../ui/components.tsx";
import { Copyable } from "../../ui/copyable.tsx";
import { askFirst, type Dialog } from "../../ui/dialog.ts";
import { _, ngettext } from "../../words/index.ts";
import { acceptView, commands, game, moment, request } from "../game/state.ts";
import { askToReplace } from "./replace.tsx";

const publicLink = computed(() => moment.value?.scene.link?.url);
const inFours = (code: string) => code.replace(/(.{4})(?!$)/g, "$1-");

export async function createCodes(): Promise<boolean> {
  const view = await request("POST /api/v1/games/{game_id}/codes", { path: commands.path });
  if (view) acceptView(view);
  return Boolean(view);
}

export function Codes() {
  const { editCode, publicCode, keptDays } = game.value;
  const kept =
    keptDays &&
    ngettext(
      "This clock is removed if nobody opens it for {count} day. Sign in to keep it.",
      "This clock is removed if nobody opens it for {count} days. Sign in to keep it.",
      keptDays,
    );
  return (
    <>
      {editCode ? (
        <>
          <Copyable whole label={_("Edit Code")} value={inFours(editCode)} />
          <Copyable label={_("Public Code")} value={inFours(publicCode)} />
          <Copyable
            label={_("Public Link")}
            value={publicLink.value ?? `${location.origin}/d/${publicCode}`}
          />
        </>
      ) : (
        <Button act={createCodes}>{_("Create Codes")}</Button>
      )}
      <small>
        {_("Whoever has the Edit Code can run this game. The Public Code only watches.")} {kept}
      </small>
      {commands.manager.owner && (
        <Button act={askToReplace}>
          {editCode ? _("Replace codes…") : _("Replace the public link…")}
        </Button>
      )}
    </>
  );
}

export function askToUnload(): Dialog {
  const unload = async () => {
    const onward = await request("POST /api/v1/games/{game_id}/unload", { path: commands.path });
    if (onward) location.assign(onward.url);
  };
  const detail = _(
    "This browser starts a fresh clock. This one stays saved, and opens again with its Edit Code, so note that: {code}",
    { code: inFours(game.value.editCode ?? "") },
  );
  return askFirst(_("Unload the codes?"), detail, _("Unload Codes"), unload);
}
