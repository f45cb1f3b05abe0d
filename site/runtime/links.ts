/** Addresses of what the build puts beside the site. */

import { isSingleFile } from "./assets.ts";

const beside = (name: string) => new URL(name, document.baseURI).href;

/** The single-file edition, to download; null in that edition itself. */
export function singleFileUrl(): string | null {
  return isSingleFile() ? null : beside("flowlink.html");
}

let licences: string | undefined;

/** The licences of Flowlink and of everything that it ships, as plain text. Open it in a new tab. */
export function licencesUrl(): string {
  const text = document.getElementById("flowlink-licences")?.textContent;
  licences ??= text
    ? URL.createObjectURL(new Blob([JSON.parse(text)], { type: "text/plain;charset=utf-8" }))
    : beside("licences.txt");
  return licences;
}

/** HTML that shows a board (any text that Flowlink reads) on another page; null if this copy has no address. */
export function embedCode(input: string, mode: "solve" | "play" = "solve"): string | null {
  if (isSingleFile()) return null;
  const escaped = (text: string) => text.replace(/[&"<>\n]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return [
    `<script src="${escaped(beside("embed.js"))}" async></script>`,
    `<flowlink-board puzzle="${escaped(input)}"${mode === "play" ? ' mode="play"' : ""}></flowlink-board>`,
  ].join("\n");
}
