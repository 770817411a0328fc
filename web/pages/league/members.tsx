/** A league's members, or a host's own list of players. */

import { useSignal } from "@preact/signals";
import { ClipboardList, Download } from "lucide";
import { call, resolve } from "../../api/client.ts";
import { Face } from "../../parts/face.tsx";
import { Importer, openImport } from "../../parts/import/importer.tsx";
import { useImport } from "../../parts/import/session.ts";
import { searchKey } from "../../parts/picker.ts";
import { counted } from "../../ui/amounts.ts";
import { bindText } from "../../ui/bind.ts";
import { Button, Card, Form, Paged, type SheetProps } from "../../ui/components.tsx";
import { Icon } from "../../ui/icon.tsx";
import { toast } from "../../ui/toast.ts";
import { openMember } from "./member.tsx";
import { isFoundBy } from "./member-picker.tsx";
import { change, leaguePath, members } from "./state.ts";

const EXAMPLE = "Priya Nair\nTom Walsh\nZoë Martin";

/** Each name that finds no member, once. */
function unknown(names: string[]): string[] {
  const known = members.value?.flatMap((one) => [one.name, ...one.spellings]) ?? [];
  const seen = new Set(known.map(searchKey));
  return names.filter((name) => !seen.has(searchKey(name)) && seen.add(searchKey(name)));
}

async function add(names: string[]): Promise<boolean> {
  const options = { path: leaguePath(), body: { names } };
  const done = await change(call("POST /api/v1/leagues/{league_id}/members", options));
  if (done) toast(`Added ${names.length > 1 ? counted(names.length, "member") : names[0]}`);
  return Boolean(done);
}

export function MembersTab() {
  const typed = useSignal("");
  const [all, name] = [members.value ?? [], typed.value.trim().replace(/\s+/g, " ")];
  const found = all.filter(isFoundBy(name)).sort((a, b) => Number(a.retired) - Number(b.retired));
  const isNew = name && unknown([name]).length > 0;
  const path = leaguePath();
  const downloads = {
    CSV: resolve("GET /api/v1/leagues/{league_id}/members.csv", {
      path,
      query: { form: "locale" },
    }),
    Excel: resolve("GET /api/v1/leagues/{league_id}/members.xlsx", { path }),
  };
  const tools = (
    <div class="toolbar">
      <Button icon={ClipboardList} act={() => openImport("Add a list of members", MemberList)}>
        Import
      </Button>
      {all.length > 0 &&
        Object.entries(downloads).map(([kind, { url }]) => (
          <a key={kind} class="button" href={url} download>
            <Icon of={Download} />
            {kind}
          </a>
        ))}
    </div>
  );

  async function addTyped(): Promise<void> {
    if (isNew && (await add([name])) && typed.value.trim().replace(/\s+/g, " ") === name)
      typed.value = "";
  }

  return (
    <Card title={counted(all.length, "member")} tools={tools}>
      <Form class="toolbar" submit={addTyped}>
        <input
          type="search"
          aria-label="Find or add a member"
          placeholder="Find or add a member"
          maxLength={120}
          {...bindText(typed)}
        />
        <Button disabled={!isNew}>Add</Button>
      </Form>
      {!all.length && (
        <p class="muted">Nobody yet. Anyone whom you name in a game is added here.</p>
      )}
      <ul class="rows">
        <Paged items={found}>
          {(one) => (
            <li key={one.id} class={one.retired ? "out" : ""}>
              <Face name={one.name} photo={one.photo} />
              <div>
                <b>{one.name}</b>
                <small>
                  {[
                    one.retired && "Retired",
                    one.spellings.length && `Also ${one.spellings.join(", ")}`,
                  ]
                    .filter(Boolean)
                    .join(" · ")}
                </small>
              </div>
              <Button aria-label={`Edit ${one.name}`} act={() => openMember(one.id)}>
                Edit
              </Button>
            </li>
          )}
        </Paged>
      </ul>
    </Card>
  );
}

function MemberList({ close }: SheetProps) {
  const session = useImport("POST /api/v1/names/preview");
  const names = session.report?.names ?? [];
  const fresh = unknown(names);
  const skipped = names.length - fresh.length;
  const notes = skipped > 0 && (
    <p class="warning">
      Left out, being {skipped > 1 ? "members" : "a member"} already or listed twice:{" "}
      {counted(skipped, "name")}. To add a namesake, give them an initial.
    </p>
  );
  return (
    <Importer
      {...{ session, close, notes }}
      label="Names"
      example={EXAMPLE}
      summary={counted(names.length, "name")}
      action={`Add ${counted(fresh.length, "member")}`}
      isUsable={fresh.length > 0}
      use={() => add(fresh)}
    >
      <small>Nobody is bought in.</small>
    </Importer>
  );
}
