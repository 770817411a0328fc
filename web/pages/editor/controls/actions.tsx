/** Controls for a trigger's actions, and for the screen names that they refer to. */

import { Play } from "lucide";
import { useEffect, useRef, useState } from "preact/hooks";
import { call } from "../../../api/client.ts";
import { openLibrary } from "../../../parts/media/library.tsx";
import { PRESET, tones } from "../../../sound/tones.ts";
import type { Layout } from "../../../stage/types.ts";
import { IconButton } from "../../../ui/icon.tsx";
import { screenIndex } from "../model/paths.ts";
import { renameScreen } from "../model/triggers.ts";
import { edit, layout } from "../state/document.ts";
import { listenTo } from "../state/triggers.ts";
import { NameInput, option } from "./basic.tsx";
import type { ControlProps } from "./typing.ts";

const FROM_LIBRARY = "+";

export function SoundChoice({ id, value = "", set }: ControlProps<string>) {
  const [title, setTitle] = useState("…");
  const uploaded = !value.startsWith(PRESET);
  useEffect(() => {
    if (!uploaded) return;
    call("GET /api/v1/media").then(
      ({ items }) => setTitle(items.find(({ ref }) => ref === value)?.title ?? "A missing sound"),
      () => setTitle("An upload"),
    );
  }, [value]);

  function choose(sound: string | undefined): void {
    if (!sound) return;
    set(sound);
    listenTo(sound);
  }

  return (
    <div class="line">
      <select
        id={id}
        value={value}
        onChange={({ currentTarget: select }) => {
          if (select.value !== FROM_LIBRARY) return choose(select.value);
          select.value = value;
          openLibrary({ kind: "sound", current: value, chosen: choose });
        }}
      >
        {Object.entries(tones).map(([tone, { name }]) => option(PRESET + tone, name))}
        {uploaded && option(value, title)}
        {option(FROM_LIBRARY, "Your own sound…")}
      </select>
      <IconButton of={Play} label="Listen" onClick={() => listenTo(value)} />
    </div>
  );
}

export function ScreenChoice({ id, value = "", set }: ControlProps<string>) {
  const names = [...new Set(layout.value.screens.flatMap(({ name }) => name || []))];
  return (
    <select id={id} value={value} onChange={(event) => set(event.currentTarget.value)}>
      {!names.includes(value) &&
        option(value, value ? `${value} (missing)` : "Give a screen a name first")}
      {names.map((name) => option(name))}
    </select>
  );
}

export function FlashNote() {
  return <p class="muted">An amber pulse around the display</p>;
}

export function ScreenName(props: ControlProps<string>) {
  // Each keystroke renames from the original name, so a half-typed name cannot capture references.
  const began = useRef<{ from: Layout; result: Layout; index: number } | undefined>(undefined);
  const index = screenIndex(props.field.path);
  function rename(to: string | undefined): void {
    const last = began.current;
    const from = last?.result === layout.peek() && last.index === index ? last.from : layout.peek();
    began.current = { from, index, result: renameScreen(from, index, to) };
    edit({ layout: began.current.result }, `screen name ${index}`);
  }
  return <NameInput {...props} set={rename} />;
}
