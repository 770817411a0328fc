import { type IconNode, Trash2 } from "lucide";
import { type ComponentProps, h } from "preact";
import { singleClick } from "./buttons.ts";

export function Icon({ of }: { of: IconNode }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      {of.map(([tag, attributes]) => h(tag, attributes))}
    </svg>
  );
}

export function IconButton(props: { of: IconNode; label: string } & ComponentProps<"button">) {
  const { of, label, ...rest } = props;
  return (
    <button type="button" class="button quiet square" aria-label={label} title={label} {...rest}>
      <Icon of={of} />
    </button>
  );
}

/** Removes one row of a list. A double tap leaves alone the row that moves up into its place. */
export function RemoveButton(props: { of?: IconNode; label: string; remove(): unknown }) {
  const { of = Trash2, label, remove } = props;
  return <IconButton of={of} label={label} onClick={singleClick(remove)} />;
}
