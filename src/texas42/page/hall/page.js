/**
 * Club nights and tournaments. `/hall` lists them, `/hall/new` starts one, and `/hall/ID` runs it,
 * with its `/settings`, its `/board` and what it can `/print`. `/hall/ladder` is the season's.
 */

import { styles } from "../ui/dom.js";
import { direct } from "./director.js";
import { showLadder } from "./ladder.js";
import { showPaper } from "./paper.js";
import { showList, showPresets, showSettings, showStart } from "./start.js";
import { showBoard } from "./television.js";

/**
 * @param {HTMLElement} root
 * @param {string} rest
 */
export async function show(root, rest) {
  await styles("hall/hall", "hall/bracket");
  const [id, part = "", kind = ""] = rest.split("/");
  if (!id) return showList(root);
  if (id === "new") return part ? showStart(root, part) : showPresets(root);
  if (id === "ladder") return showLadder(root);
  if (part === "settings") return showSettings(root, id);
  if (part === "board") return showBoard(root, id, `hall/${id}`);
  if (part === "print") return showPaper(root, id, kind);
  return direct(root, id, part);
}
