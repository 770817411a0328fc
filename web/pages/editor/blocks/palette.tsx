export function BlockPalette() {
  return <section aria-label="Blocks" />;
}
