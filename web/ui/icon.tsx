import type { IconNode } from "lucide";
import { type ComponentProps, h } from "preact";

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
