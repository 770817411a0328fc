/** Tokens and one-use links: showing a new one, and listing those that can be revoked. */

import type { OneUseLink, TokenView } from "../../../api/generated/wire.ts";
import { qrPicture } from "../../../stage/cells/pictures.ts";
import { button, named } from "../../../ui/buttons.ts";
import { copy } from "../../../ui/copy.ts";
import { openDialog } from "../../../ui/dialog.ts";
import { type Child, el, fill, setHidden } from "../../../ui/dom.ts";

const REACH = {
  computer: "It opens only on this computer, which is not on any network.",
  wifi: "It opens only on this network.",
  anywhere: "",
};

const day = (ms: number) =>
  new Date(ms).toLocaleDateString(undefined, { day: "numeric", month: "short", year: "numeric" });

export function showOnce(title: string, what: string, secret: string, ...about: Child[]): void {
  const input = el("input", { readOnly: true, value: secret, onfocus: () => input.select() });
  const copying = button("primary", () => copy(secret, what), "Copy");
  const field = el("label", { class: "field" }, what, input);
  const once = el("small", {}, "Copy it now: it cannot be shown again.");
  const line = el("div", { class: "toolbar picking" }, field, copying);
  openDialog(title, el("div", { class: "stacked" }, ...about, line, once));
}

export function showLink(title: string, { link, hours }: OneUseLink, purpose: string): void {
  const lasts = hours > 48 ? `${hours / 24} days` : `${hours} hours`;
  showOnce(
    title,
    "Link",
    link.url,
    link.qr && el("div", { class: "qr" }, qrPicture(link.qr, "QR code of the link")),
    el("p", {}, `${purpose} It works once, for the next ${lasts}. ${REACH[link.reach]}`),
  );
}

export function listSecrets(
  list: HTMLElement,
  tokens: TokenView[],
  unnamed: string,
  revoke: (id: string, name: string) => unknown,
): void {
  const row = ({ id, name, createdAt, expiresAt }: TokenView) => {
    const label = name ?? unnamed;
    const dates = [
      createdAt && `Created ${day(createdAt)}`,
      expiresAt && `expires ${day(expiresAt)}`,
    ];
    const about = el("small", {}, dates.filter(Boolean).join(" · "));
    const revoking = button("", () => revoke(id, label), "Revoke");
    const words = el("div", {}, el("b", {}, label), about);
    return el("li", {}, words, named(revoking, `Revoke ${label}`));
  };
  fill(list, ...tokens.map(row));
  setHidden(list, !tokens.length);
}
