/** The codes that open a game here, and those that carry it elsewhere. */

import { computed, useSignal } from "@preact/signals";
import { Copy } from "lucide";
import type { GameView, Onward } from "../../generated/wire.ts";
import { qrPicture } from "../../stage/cells/pictures.ts";
import { copy } from "../../ui/copy.ts";
import { askFirst, type Dialog } from "../../ui/dialog.ts";
import { IconButton } from "../../ui/icon.tsx";
import { Button, Fold, Plain } from "../../ui/pieces.tsx";
import { toastFailure } from "../../ui/toast.ts";
import { commands, game, moment, request, take } from "../desk/state.ts";
import { loadCode } from "../load-code.ts";
import { backupCode, handoff } from "./backup.ts";
import { askToReplace } from "./replacing.tsx";

const publicLink = computed(() => moment.value?.scene.link?.url);
const inFours = (code: string) => code.replace(/(.{4})(?!$)/g, "$1-");

export async function createCodes(): Promise<boolean> {
  const view = await request<GameView>("POST", `${commands.path}/codes`);
  if (view) take(view);
  return Boolean(view);
}

function Copyable({ label, value }: { label: string; value: string }) {
  return (
    <div class="toolbar picking">
      <label class="field">
        {label}
        <input readOnly value={value} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <IconButton
        of={Copy}
        class="button square"
        label={`Copy the ${label}`}
        onClick={() => copy(value, label)}
      />
    </div>
  );
}

export function Codes() {
  const { editCode, publicCode, keptDays } = game.value;
  const kept =
    keptDays &&
    `This clock is removed if nobody opens it for ${keptDays} days. Sign in to keep it.`;
  return (
    <>
      {editCode ? (
        <>
          <Copyable label="Edit Code" value={inFours(editCode)} />
          <Copyable label="Public Code" value={inFours(publicCode)} />
          <Copyable
            label="Public Link"
            value={publicLink.value ?? `${location.origin}/d/${publicCode}`}
          />
        </>
      ) : (
        <Button act={createCodes}>Create Codes</Button>
      )}
      <small>
        Whoever has the Edit Code can run this game. The Public Code only watches. {kept}
      </small>
      {commands.manager.owner && (
        <Button act={askToReplace}>
          {editCode ? "Replace codes…" : "Replace the public link…"}
        </Button>
      )}
    </>
  );
}

export function askToUnload(): Dialog {
  const unload = async () => {
    const onward = await request<Onward>("POST", `${commands.path}/unload`);
    if (onward) location.assign(onward.url);
  };
  const detail = `This browser starts a fresh clock. This one stays saved, and opens again with its Edit Code, so note that: ${inFours(game.value.editCode ?? "")}`;
  return askFirst("Unload the codes?", detail, "Unload Codes", unload);
}

export function Handing() {
  const link = handoff.value;
  const backup = useSignal("");
  const generate = () => {
    backup.value = backupCode();
  };
  const copyBackup = () => {
    if (!backup.value) generate();
    copy(backup.value, "Backup");
  };
  const load = () =>
    loadCode(backup.value, commands.manager.csrf).then(
      ({ url }) => location.assign(url),
      toastFailure,
    );
  return (
    <div>
      <Fold title="Hand off to another device">
        <p class="muted">
          This link holds a copy of the whole game, and its clock keeps running. This device will
          not control the copy. To run this same game from both, use the Edit Code instead.
        </p>
        {link && <Copyable label="Handoff link" value={link.url} />}
        {link?.qr && (
          <Plain
            key={link.url}
            class="qr"
            make={() => (link.qr ? qrPicture(link.qr, "QR code of the handoff link") : undefined)}
          />
        )}
      </Fold>
      <Fold title="Optional offline backup">
        <textarea
          aria-label="Offline Backup Code"
          placeholder="Generate a code, or paste one here. It loads paused, on any Feltcast."
          rows={4}
          spellcheck={false}
          value={backup.value}
          onInput={(event) => {
            backup.value = event.currentTarget.value;
          }}
        />
        <div class="toolbar even">
          <Button disabled={!link} act={generate}>
            Generate Offline Backup Code
          </Button>
          <Button disabled={!link} act={copyBackup}>
            Copy Backup
          </Button>
          <Button disabled={!backup.value.trim()} act={load}>
            Load Backup
          </Button>
        </div>
      </Fold>
    </div>
  );
}
