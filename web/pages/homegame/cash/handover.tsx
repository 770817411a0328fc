/**
 * The link that hands the game to another banker. It holds the whole table, so every change makes a
 * new link.
 */

import { useEffect, useState } from "preact/hooks";
import { call } from "../../../api/client.ts";
import type { TableHandoff } from "../../../api/generated/wire.ts";
import { Button, Complaint, openSheet } from "../../../ui/components.tsx";
import { LinkField, LinkQr, Reach } from "../sharing.tsx";
import { type Bank, pathOf } from "./bank.ts";

export function openHandover(bank: Bank): void {
  openSheet("Hand over the bank", () => (
    <>
      <p>
        This link holds the whole table as it is now. The new banker gets their own copy, with a new
        link for the players, so make no more entries here.
      </p>
      <HandoverLink key={bank.view.value.version} bank={bank} />
    </>
  ));
}

function HandoverLink({ bank }: { bank: Bank }) {
  const [link, setLink] = useState<TableHandoff | Error | undefined>(undefined);
  function fetchLink(): void {
    setLink(undefined);
    call("GET /api/v1/cash-games/{game_id}/handoff", { path: pathOf(bank) }).then(setLink, setLink);
  }
  useEffect(fetchLink, []);
  if (!link) return <progress aria-label="Making the link" />;
  if (link instanceof Error) {
    return (
      <>
        <Complaint kind="warning" text={link.message} />
        <Button act={fetchLink}>Try again</Button>
      </>
    );
  }
  return (
    <>
      <LinkQr link={link} />
      <LinkField label="Handover link" link={link} />
      <Reach link={link} advice="It can also be pasted into Take over on any other Feltcast." />
    </>
  );
}
