/** One member: their name, spellings and photo, and merging, retiring or erasing them. */

import { useSignal } from "@preact/signals";
import { X } from "lucide";
import { call } from "../../api/client.ts";
import type { MemberChange, MemberView } from "../../api/generated/wire.ts";
import { Face } from "../../parts/face.tsx";
import { openLibrary } from "../../parts/media/library.tsx";
import { requiredText } from "../../ui/amounts.ts";
import { bindText } from "../../ui/bind.ts";
import { Button, Fold, Form, openSheet, type SheetProps } from "../../ui/components.tsx";
import { askFirst } from "../../ui/dialog.ts";
import { Input, Switch } from "../../ui/fields.tsx";
import { RemoveButton } from "../../ui/icon.tsx";
import { toast } from "../../ui/toast.ts";
import { MemberPicker } from "./member-picker.tsx";
import { change, league, members } from "./state.ts";

export function openMember(id: number): void {
  openSheet("Member", ({ close }) => {
    const member = members.value?.find((one) => one.id === id);
    return member ? (
      <Member member={member} close={close} />
    ) : (
      <p>They have been merged or erased.</p>
    );
  });
}

const save = (id: number, body: MemberChange) =>
  change(call("PATCH /api/v1/members/{member_id}", { path: { member_id: id }, body }));

async function unmerge({ id, name }: { id: number; name: string }): Promise<void> {
  const path = { member_id: id };
  if (await change(call("DELETE /api/v1/members/{member_id}/merge", { path })))
    toast(`${name} has their own results again`);
}

function Member({ member, close }: { member: MemberView } & SheetProps) {
  const { id, name, photo, retired } = member;
  async function choosePhoto(): Promise<void> {
    await openLibrary({ kind: "image", chosen: (ref) => save(id, { photo: ref ?? null }) }).closed;
    openMember(id);
  }
  return (
    <>
      <div class="toolbar member-photo">
        <Face name={name} photo={photo} />
        <Button act={choosePhoto}>{photo ? "Change photo" : "Add a photo"}</Button>
        {photo && (
          <Button kind="quiet" act={() => save(id, { photo: null })}>
            Remove photo
          </Button>
        )}
      </div>
      <Input label="Name" codec={requiredText} value={name} save={(name) => save(id, { name })} />
      <Switch
        label="Retired"
        hint="They keep their results, and the door no longer offers them."
        value={retired}
        save={(retired) => save(id, { retired })}
      />
      <div>
        <Spellings member={member} />
        <Merging member={member} close={close} />
      </div>
      {league.value.mine && (
        <Button kind="danger" act={() => askToErase(member, close)}>
          Erase this person
        </Button>
      )}
    </>
  );
}

function Spellings({ member: { id, spellings, merged } }: { member: MemberView }) {
  const typed = useSignal("");
  async function add(): Promise<void> {
    if (await save(id, { addSpelling: typed.value })) typed.value = "";
  }
  async function remove(text: string): Promise<void> {
    const undo = { label: "Undo", act: () => save(id, { addSpelling: text }) };
    if (await save(id, { removeSpelling: text })) toast(`Removed “${text}”`, undo);
  }
  return (
    <Fold title="Other spellings" note={spellings.join(", ")}>
      <ul class="rows">
        {spellings
          .filter((text) => !merged.some(({ name }) => name === text))
          .map((text) => (
            <li key={text}>
              <div>{text}</div>
              <RemoveButton
                of={X}
                label={`Remove the spelling ${text}`}
                remove={() => remove(text)}
              />
            </li>
          ))}
      </ul>
      <Form class="toolbar" submit={add}>
        <input
          required
          maxLength={120}
          aria-label="Another spelling"
          placeholder="A nickname, say"
          {...bindText(typed)}
        />
        <Button>Add spelling</Button>
      </Form>
    </Fold>
  );
}

function Merging({ member, close }: { member: MemberView } & SheetProps) {
  const into = useSignal<MemberView | undefined>(undefined);
  async function merge({ id, name }: MemberView): Promise<void> {
    const options = { path: { member_id: member.id }, body: { into: id } };
    if (!(await change(call("PUT /api/v1/members/{member_id}/merge", options)))) return;
    close();
    toast(`${member.name} is now ${name}`, { label: "Undo", act: () => unmerge(member) });
  }
  return (
    <Fold title="Merge" note={member.merged.map(({ name }) => name).join(", ")}>
      <ul class="rows">
        {member.merged.map((one) => (
          <li key={one.id}>
            <div>{one.name} was merged into this member</div>
            <Button aria-label={`Undo the merge of ${one.name}`} act={() => unmerge(one)}>
              Undo
            </Button>
          </li>
        ))}
      </ul>
      <MemberPicker
        label={`${member.name} is the same person as`}
        chosen={into}
        except={[member.id]}
      />
      <Button disabled={!into.value} act={() => into.value && merge(into.value)}>
        <span>{into.value ? `Merge into ${into.value.name}` : "Choose a member"}</span>
      </Button>
    </Fold>
  );
}

function askToErase({ id, name }: MemberView, close: () => void): void {
  const games = league.value.isOwnList
    ? "your games that are in no league"
    : "the league and its games";
  const detail =
    `Their names and photo go for good from ${games}, and nothing in those games can be undone ` +
    "afterwards. Their places and points stay, under “Former member”. Backups keep what they hold.";
  askFirst(`Erase ${name}?`, detail, "Erase for good", async () => {
    if (await change(call("DELETE /api/v1/members/{member_id}", { path: { member_id: id } })))
      close();
  });
}
