/** `/assist/ID#KEY`: the director's link for a helper. */

import { api } from "../api/api.js";
import { anchor } from "../ui/address.js";
import { go } from "../ui/router.js";

/**
 * @param {HTMLElement} root
 * @param {string} id
 */
export async function show(root, id) {
  const joined = await api.post(`api/tournaments/${encodeURIComponent(id)}/helpers`, {
    key: anchor(),
  });
  if (root.isConnected) await go(`hall/${joined.id}`, { replace: true });
}
