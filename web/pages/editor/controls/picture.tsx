import { X } from "lucide";
import { openLibrary } from "../../../parts/media/library.tsx";
import { PictureList } from "../../../parts/media/picture-list.tsx";
import { smallCopyOf } from "../../../stage/images.ts";
import { IconButton } from "../../../ui/icon.tsx";
import type { Field } from "../model/property.ts";
import { withBackdrop } from "../model/screens.ts";
import { edit, layout, shownIndex } from "../state/document.ts";
import type { ControlProps } from "./typing.ts";

export function choosePicture({ field, value, set }: Omit<ControlProps<string>, "id">): void {
  const chosen = (ref: string | undefined) =>
    ref && field.section === "Screen background"
      ? edit({ layout: withBackdrop(layout.peek(), shownIndex.peek(), "image", ref) })
      : set(ref);
  openLibrary({
    kind: "image",
    current: value,
    optional: isOptional(field),
    draft: layout.peek(),
    chosen,
  });
}

const isOptional = (field: Field) => !("required" in field.control);

export function Picture(props: ControlProps<string>) {
  const { field, id, value, set } = props;
  return (
    <div class="line picture">
      <button id={id} type="button" class="button" onClick={() => choosePicture(props)}>
        {value && <img src={smallCopyOf(value)} alt="" />}
        {value ? "Change…" : "Choose…"}
      </button>
      {value && isOptional(field) && (
        <IconButton
          of={X}
          label={`Remove the ${field.label.toLowerCase()}`}
          onClick={() => set(undefined)}
        />
      )}
    </div>
  );
}

export function Pictures({ id, value: pictures = [], set }: ControlProps<string[]>) {
  const keep = (kept: string[]) => set(kept.length ? kept : undefined);
  return (
    <div class="stack">
      {!pictures.length && (
        <p class="muted">It shows the club’s sponsors, unless you add pictures of its own.</p>
      )}
      <PictureList
        id={id}
        noun="picture"
        pictures={pictures}
        draft={layout.peek()}
        add={(picture) => keep([...pictures, picture])}
        move={(from, to) =>
          keep(pictures.toSpliced(from, 1).toSpliced(to, 0, pictures[from] ?? ""))
        }
        remove={(index) => keep(pictures.toSpliced(index, 1))}
      />
    </div>
  );
}
