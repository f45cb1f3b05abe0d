/** A picture that another app has shared with the installed site. */

import { SHARE_ADDRESS, shareCache } from "../../workers/service/protocol.ts";

/** Gives the picture once, and keeps no copy. */
export async function takeSharedPicture(): Promise<File | null> {
  const scope = new URL(".", location.href).href;
  const cacheName = shareCache(scope);
  try {
    const picture = await (await caches.match(scope + SHARE_ADDRESS, { cacheName }))?.blob();
    if (!picture) return null;
    const file = new File([await picture.arrayBuffer()], "shared picture", { type: picture.type });
    await caches.delete(cacheName);
    return file;
  } catch {
    return null; // There are no caches here, so nothing can have been shared.
  }
}
