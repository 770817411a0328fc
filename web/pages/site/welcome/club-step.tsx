/** The club's name and logo, saved as they are given, so that every screen shows them at once. */

import { useRef, useState } from "preact/hooks";
import { call } from "../../../api/client.ts";
import type { ClubDetails } from "../../../api/generated/wire.ts";
import { openLibrary } from "../../../parts/media/library.tsx";
import { smallCopyOf } from "../../../stage/images.ts";
import { text } from "../../../ui/amounts.ts";
import { Button, Complaint } from "../../../ui/components.tsx";
import { Input } from "../../../ui/fields.tsx";

export function ClubStep({ club, saved }: { club: ClubDetails; saved(club: ClubDetails): void }) {
  const [name, setName] = useState(club.name ?? "");
  const [complaint, setComplaint] = useState("");
  const unsent = useRef<Partial<ClubDetails>>();
  const sending = useRef(Promise.resolve());

  /** One at a time, so that an earlier keystroke cannot overtake a later one. */
  function change(changes: Partial<ClubDetails>): void {
    unsent.current = { ...unsent.current, ...changes };
    sending.current = sending.current.then(send);
  }

  async function send(): Promise<void> {
    const changes = unsent.current;
    if (!changes) return;
    unsent.current = undefined;
    try {
      // Settings may have changed the link or the sponsor line since this page was opened.
      const body = { ...(await call("GET /api/v1/club")), ...changes };
      saved(await call("PUT /api/v1/club", { body }));
      setComplaint("");
    } catch (error) {
      unsent.current = Object.assign(changes, unsent.current);
      setComplaint(`That is not saved. ${(error as Error).message}`);
    }
  }

  function rename(typed: string): void {
    setName(typed);
    change({ name: typed });
  }

  const chosen = (ref?: string) => change({ logo: ref ?? null });
  const chooseLogo = () =>
    openLibrary({ kind: "image", current: club.logo ?? null, optional: true, chosen });
  return (
    <>
      <div class="beside">
        <Input
          eager
          bare
          label="The club’s name"
          placeholder="The club’s name"
          codec={text}
          value={name}
          save={rename}
        />
        <Button act={chooseLogo}>
          {club.logo && <img src={smallCopyOf(club.logo)} alt="" />}
          {club.logo ? "Change logo" : "Add a logo"}
        </Button>
      </div>
      <Complaint text={complaint} />
      {complaint && <Button act={() => change({})}>Try again</Button>}
    </>
  );
}
