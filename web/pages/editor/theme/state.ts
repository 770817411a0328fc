import { computed } from "@preact/signals";
import { layout } from "../state/document.ts";

export const theme = computed(() => layout.value.theme);
