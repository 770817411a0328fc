/** The link and the backup code that carry a copy of the game elsewhere. */

import { useSignal } from "@preact/signals";
import { qrPicture } from "../../stage/cells/pictures.ts";
import { bindText } from "../../ui/bind.ts";
import { Button, Fold, RawDom } from "../../ui/components.tsx";
import { copy } from "../../ui/copy.ts";
import { Copyable } from "../../ui/copyable.tsx";
import { goTo } from "../../ui/navigation.ts";
import { toastFailure } from "../../ui/toast.ts";
import { _ } from "../../words/index.ts";
import { loadCode } from "../load-code.tsx";
import { backupCode, handoff, isOutOfDate, OUT_OF_DATE, refusal, whenCurrent } from "./backup.ts";

export function HandoffPanel() {
  const link = handoff.value;
  const backup = useSignal("");
  const generate = () => {
    backup.value = backupCode();
  };
  const copyBackup = () => {
    generate();
    copy(backup.value, "Backup");
  };
  const copyLink = () => copy(handoff.peek()?.url ?? "", _("Handoff link"));
  const loading = useSignal(false);
  async function load(): Promise<void> {
    loading.value = true;
    await loadCode(backup.value).then(({ url }) => goTo(url), toastFailure);
    loading.value = false;
  }
  return (
    <div>
      {refusal.value && <p class="warning">{refusal.value}</p>}
      <Fold title={_("Hand off to another device")}>
        <p class="muted">
          {_(
            "This link holds a copy of the whole game, and its clock keeps running. This device will not control the copy. To run this same game from both, use the Edit Code instead.",
          )}
        </p>
        {link && (
          <Copyable label={_("Handoff link")} value={link.url} act={() => whenCurrent(copyLink)} />
        )}
        {link && isOutOfDate.value && <p class="warning">{_(OUT_OF_DATE)}</p>}
        {link?.qr && (
          <RawDom
            key={link.url}
            class="qr"
            make={() =>
              link.qr ? qrPicture(link.qr, _("QR code of the handoff link")) : undefined
            }
          />
        )}
      </Fold>
      <Fold title={_("Optional offline backup")}>
        <textarea
          aria-label={_("Offline Backup Code")}
          placeholder={_("Generate a code, or paste one here. It loads paused, on any Feltcast.")}
          rows={4}
          spellcheck={false}
          {...bindText(backup)}
        />
        <div class="toolbar even">
          <Button disabled={!link} act={() => whenCurrent(generate)}>
            {_("Generate Offline Backup Code")}
          </Button>
          <Button disabled={!link} act={() => whenCurrent(copyBackup)}>
            {_("Copy Backup")}
          </Button>
          <Button disabled={loading.value || !backup.value.trim()} act={load}>
            {_("Load Backup")}
          </Button>
        </div>
      </Fold>
    </div>
  );
}
