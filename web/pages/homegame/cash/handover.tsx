/**
 * The link that hands the game to another banker. It holds the whole table, so every change makes a
 * new link.
 */

import { useEffect, useState } from "preact/hooks";
import { call } from "../../../api/client.ts";
import type { TableHandoff } from "../../../api/generated/wire.ts";
import { LinkField, LinkQr, Reach } from "../../../parts/sharing.tsx";
import { Button, Complaint, openSheet, type SheetProps } from "../../../ui/components.tsx";
import { _ } from "../../../words/index.ts";
import { type Bank, pathOf } from "./bank.ts";

export function openHandover(bank: Bank): void {
  openSheet(_("Hand over the bank"), ({ close }) => <Handover bank={bank} close={close} />);
}

function Handover({ bank, close }: { bank: Bank } & SheetProps) {
  const { version, movedTo } = bank.view.value;
  useEffect(() => {
    if (movedTo) close();
  }, [movedTo]);
  return (
    <>
      <p>
        {_(
          "Whoever opens this link becomes the banker. This table then closes, and leads the players to the new one. Another Feltcast gets only a copy, so make no more entries here.",
        )}
      </p>
      <HandoverLink key={version} bank={bank} />
    </>
  );
}

function HandoverLink({ bank }: { bank: Bank }) {
  const [link, setLink] = useState<TableHandoff | Error | undefined>(undefined);
  function fetchLink(): void {
    setLink(undefined);
    call("GET /api/v1/cash-games/{game_id}/handoff", { path: pathOf(bank) }).then(setLink, setLink);
  }
  useEffect(fetchLink, []);
  if (!link) return <progress aria-label={_("Making the link")} />;
  if (link instanceof Error) {
    return (
      <>
        <Complaint kind="warning" text={link.message} />
        <Button act={fetchLink}>{_("Try again")}</Button>
      </>
    );
  }
  return (
    <>
      <LinkQr link={link} />
      <LinkField label={_("Handover link")} link={link} />
      <Reach
        link={link}
        advice={_("It can also be pasted into Take over on any other Feltcast.")}
      />
    </>
  );
}
