/** Getting text out of the page. */

import { toast } from "./announce.js";
import { openDialog } from "./dialog.js";
import { h } from "./dom.js";

/**
 * Copy text. Where the browser has no clipboard, as over plain HTTP, show it ready to be copied.
 * @param {string} text
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    toast("Copied.");
  } catch {
    const rows = Math.min(10, text.split("\n").length + 1);
    const box = h("textarea", { readonly: true, rows, "aria-label": "Text to copy", value: text });
    const note = h("p");
    openDialog("Copy", note, box);
    box.focus();
    box.select();
    note.textContent = document.execCommand("copy")
      ? "Copied. Here it is, too."
      : "Select this text and copy it.";
  }
}

/**
 * @param {string} fileName
 * @param {string} text
 * @param {string} [type]
 */
export function download(fileName, text, type = "application/octet-stream") {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Reading a response as text drops its byte-order mark, without which Excel garbles accents.
 * @type {(fileName: string, text: string) => void}
 */
export const downloadCsv = (fileName, text) => download(fileName, `\ufeff${text}`, "text/csv");
