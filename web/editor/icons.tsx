import {
  Armchair,
  CircleDot,
  Columns3,
  type IconNode,
  Image,
  ListOrdered,
  Minus,
  QrCode,
  Rows3,
  Shield,
  Trophy,
  Type,
  Users,
  Video,
} from "lucide";
import { type ComponentProps, h } from "preact";
import type { BoxKind } from "./model/kinds.ts";

export const KIND_ICONS: Record<BoxKind, IconNode> = {
  row: Columns3,
  col: Rows3,
  text: Type,
  payouts: Trophy,
  qr: QrCode,
  progress: Minus,
  structure: ListOrdered,
  image: Image,
  video: Video,
  chips: CircleDot,
  seats: Armchair,
  players: Users,
  logo: Shield,
};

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
