/** A link to copy or scan, and a warning if it works only on this computer or this Wi-Fi. */

import { Share2 } from "lucide";
import type { SharedLink } from "../api/generated/wire.ts";
import { qrPicture } from "../stage/cells/pictures.ts";
import { RawDom } from "../ui/components.tsx";
import { copy } from "../ui/copy.ts";
import { Copyable } from "../ui/copyable.tsx";
import { IconButton } from "../ui/icon.tsx";
import { toastFailure } from "../ui/toast.ts";
import { _, pgettext } from "../words/index.ts";

const LIMITED = {
  computer: _("This link works only on this computer, which is not sharing Feltcast on a network."),
  wifi: _("This link works only on this Wi-Fi, while Feltcast is running."),
};

export function Reach({ link, advice = "" }: { link: SharedLink; advice?: string }) {
  if (link.reach === "anywhere") return null;
  return (
    <p class="warning">
      {LIMITED[link.reach]} {advice}
    </p>
  );
}

function share(url: string): void {
  navigator.share({ url }).catch((error: Error) => {
    // Closing the browser's share sheet also rejects the promise.
    if (error.name !== "AbortError")
      toastFailure(_("This browser would not send it. Copy it instead."));
  });
}

export function LinkField({ label, link: { url } }: { label: string; link: SharedLink }) {
  return (
    <Copyable
      label={label}
      value={url}
      buttonLabel={pgettext("button: copy to the clipboard", "Copy")}
      act={() => copy(url)}
    >
      {"share" in navigator && (
        <IconButton
          of={Share2}
          class="button square"
          label={pgettext("button: send a link", "Send")}
          onClick={() => share(url)}
        />
      )}
    </Copyable>
  );
}

export function LinkQr({ link: { url, qr } }: { link: SharedLink }) {
  if (!qr) return <small>{_("This link is too long for a QR code. Copy it and send it.")}</small>;
  return <RawDom key={url} class="qr" make={() => qrPicture(qr, _("QR code of the link"))} />;
}
