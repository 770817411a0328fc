import { X } from "lucide";
import { openLibrary } from "../../../parts/media/library.tsx";
import { PictureList } from "../../../parts/media/picture-list.tsx";
import { smallCopyOf } from "../../../stage/images.ts";
import { IconButton } from "../../../ui/icon.tsx";
import type { Field } from "../model/property.ts";
import type { ControlProps } from "./typing.ts";

export function choosePicture({ field, value, set }: Omit<ControlProps<string>, "id">): void {
  openLibrary({ kind: "image", current: value, optional: isOptional(field), chosen: set });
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
        add={(added) => keep([...pictures, ...added])}
        move={(from, to) =>
          keep(pictures.toSpliced(from, 1).toSpliced(to, 0, pictures[from] ?? ""))
        }
        remove={(index) => keep(pictures.toSpliced(index, 1))}
      />
    </div>
  );
}
