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
