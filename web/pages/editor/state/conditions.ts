/** Only the server parses conditions. Its answers are kept here, by each condition's JSON. */

import { computed, effect, signal } from "@preact/signals";
import { call } from "../../../api/client.ts";
import type { ConditionReading } from "../../../api/generated/wire.ts";
import type { Tree } from "../../../stage/conditions.ts";
import type { Design, Layout, LayoutNode } from "../../../stage/types.ts";
import { childrenOf } from "../model/paths.ts";
import { boot } from "./boot.ts";
import { layout } from "./document.ts";
import { RETRY_MS } from "./retry.ts";
import { players } from "./videos.ts";

const readings = signal(new Map<string, ConditionReading>());
const trees = signal(boot.design.conditions as Record<string, Tree>);
const asked = new Set<string>();
let questions: Promise<unknown> = Promise.resolve();
let retry: number | undefined;
export const unreachable = signal(false);

export function designOf(shown: Layout): Design {
  return { ...boot.design, layout: shown, conditions: trees.value, players: players.value };
}

export const design = computed(() => designOf(layout.value));

/** Undefined until the server has answered. */
export function readingOf(condition: unknown): ConditionReading | undefined {
  return readings.value.get(JSON.stringify(condition));
}

/** Until the server has parsed an edited condition, the preview uses the one that it replaced. */
export function keepLastMeaning(from: unknown, to: unknown): void {
  const known = trees.peek();
  const key = JSON.stringify(to);
  if (to === undefined || key in known) return;
  trees.value = { ...known, [key]: from === undefined || (known[JSON.stringify(from)] ?? false) };
}

/** Settles once the server has answered for every condition in the layout, or has failed to. */
export function parseConditions(of: Layout): Promise<unknown> {
  const keys = [...conditionsIn(of)].filter((key) => !asked.has(key));
  if (keys.length) questions = Promise.all([questions, ask(keys)]);
  return questions;
}

async function ask(keys: string[]): Promise<void> {
  for (const key of keys) asked.add(key);
  try {
    const body = { conditions: keys.map((key) => JSON.parse(key)) };
    const answer = await call("POST /api/v1/conditions", { body });
    const learnt = answer.readings.map((reading, index) => [keys[index] ?? "", reading] as const);
    const learntTrees = learnt.map(([key, reading]) => [key, reading.tree]);
    trees.value = { ...trees.peek(), ...Object.fromEntries(learntTrees) };
    readings.value = new Map([...readings.peek(), ...learnt]);
    unreachable.value = false;
  } catch {
    for (const key of keys) asked.delete(key);
    unreachable.value = true;
    clearTimeout(retry);
    retry = setTimeout(() => parseConditions(layout.peek()), RETRY_MS);
  }
}

const keysOf = (holders: { when?: unknown }[]) =>
  holders.flatMap(({ when }) => (when === undefined ? [] : [JSON.stringify(when)]));

/** Boxes are immutable, so the conditions found in each can be cached. */
const found = new WeakMap<LayoutNode, string[]>();

function conditionsUnder(node: LayoutNode): string[] {
  const keys =
    found.get(node) ??
    ("cell" in node
      ? keysOf([node.cell, ...(node.cell.variants ?? [])])
      : [...keysOf([node]), ...childrenOf(node).flatMap(conditionsUnder)]);
  found.set(node, keys);
  return keys;
}

function conditionsIn({ screens, triggers = [] }: Layout): Set<string> {
  return new Set([
    ...keysOf([...screens, ...triggers]),
    ...screens.flatMap(({ root }) => conditionsUnder(root)),
  ]);
}

effect(() => void parseConditions(layout.value));
