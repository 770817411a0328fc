export function ThemePanel() {
  return <section aria-label="Theme" />;
}
