/** The Add tab: ready-made blocks, the layout's linked parts and the host's own blocks. */

import { computed, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Button } from "../../../ui/components.tsx";
import { partsOf, screensWith } from "../model/parts.ts";
import { CardTiles, cardsNamed } from "../panels/ready-made.tsx";
import { parseConditions } from "../state/conditions.ts";
import { layout } from "../state/document.ts";
import { type Block, LINKED, linkedBlock, ownBlock, READY_MADE, tapIn } from "./block.ts";
import { loadFailed, loadOwnBlocks, ownBlocks } from "./own.ts";
import { Tile } from "./tile.tsx";
import "./palette.css";

const GROUPS = [...new Set(READY_MADE.map(({ group }) => group))].map(
  (title) => [title, READY_MADE.filter(({ group }) => group === title)] as const,
);

const search = signal("");

/** As text, so that the palette is rendered again only when a part comes, goes or is renamed. */
const partCounts = computed(() => {
  const names = [...partsOf(layout.value).keys()];
  return JSON.stringify(names.map((name) => [name, screensWith(layout.value, name).size]));
});
const screenCounts = computed(() => new Map<string, number>(JSON.parse(partCounts.value)));

const linked = computed(() =>
  [...screenCounts.value.keys()].flatMap((name) => {
    const [copy] = partsOf(layout.peek()).get(name) ?? [];
    return copy ? [linkedBlock(name, copy.node)] : [];
  }),
);
const own = computed(() => (ownBlocks.value ?? []).map(ownBlock));

/** Blocks with every word of the search. Those that have them in their name come first. */
function found(blocks: Block[], typed: string): Block[] {
  const words = typed.toLowerCase().split(/\s+/);
  const has = (text: string) => words.every((word) => text.toLowerCase().includes(word));
  const named = blocks.filter(({ name }) => has(name));
  const related = blocks.filter((one) => has(`${one.name} ${one.words ?? ""} ${one.group}`));
  return [...new Set([...named, ...related])];
}

function noteOn({ box, group }: Block): string | undefined {
  const count = screenCounts.value.get(box.part ?? "");
  if (!count) return undefined;
  return group === LINKED ? `on ${count} screen${count > 1 ? "s" : ""}` : "linked";
}

function Group({ title, blocks }: { title: string; blocks: Block[] }) {
  return (
    <section aria-label={title}>
      <h2 class="label">{title}</h2>
      <ul>
        {blocks.map((block) => (
          <Tile key={`${block.group} ${block.name}`} block={block} note={noteOn(block)} />
        ))}
      </ul>
    </section>
  );
}

function OwnBlocks() {
  if (own.value.length) return <Group title="My blocks" blocks={own.value} />;
  return (
    <section aria-label="My blocks">
      <h2 class="label">My blocks</h2>
      {loadFailed.value ? (
        <p class="muted">
          They could not be loaded. <Button act={loadOwnBlocks}>Try again</Button>
        </p>
      ) : (
        <p class="muted">Choose “Save as a block” in a box’s menu, to use it in any layout.</p>
      )}
    </section>
  );
}

export function BlockPalette() {
  useEffect(() => void loadOwnBlocks(), []);
  useEffect(() => {
    const screens = [...READY_MADE, ...own.value].map(({ box, when }) => ({ root: box, when }));
    void parseConditions({ screens });
  }, [own.value]);

  const typed = search.value.trim();
  const unused = READY_MADE.filter(({ box }) => !screenCounts.value.has(box.part ?? ""));
  const matches = typed ? found([...linked.value, ...own.value, ...unused], typed) : [];
  const cards = cardsNamed(typed);
  return (
    <div class="blocks">
      <input
        type="search"
        aria-label="Search blocks"
        placeholder="Search blocks"
        value={search}
        onInput={(event) => (search.value = event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && matches[0] && tapIn(matches[0])}
      />
      {matches.length > 0 && <Group title="Found" blocks={matches} />}
      {typed && cards.length > 0 && <CardTiles cards={cards} />}
      {typed && !matches.length && !cards.length && (
        <p class="muted" role="status">
          No block matches. Try “clock”, “prizes” or “text”.
        </p>
      )}
      <div hidden={Boolean(typed)}>
        {GROUPS.map(([title, blocks]) => (
          <Group key={title} title={title} blocks={blocks} />
        ))}
        {!typed && <CardTiles cards={cards} />}
        {linked.value.length > 0 && <Group title={LINKED} blocks={linked.value} />}
        <OwnBlocks />
      </div>
    </div>
  );
}
