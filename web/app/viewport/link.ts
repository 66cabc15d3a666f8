// The URL fragment of a link to the scene as the viewport shows it.
import { encodeLink } from '../../engine/link.ts';
import { packProject } from '../document/serialization.ts';
import { createSnapshot } from './snapshot.ts';

/** Firefox opens no longer URL. */
const MAX_LINK_LENGTH = 1 << 20;

/** Undefined if the link would be too long. The preset's JSON must be valid. */
export async function createLinkFragment(): Promise<string | undefined> {
  const json = packProject(await createSnapshot());
  // Images hardly deflate, so this one would be slow and still too long.
  if (json.length > 8 * MAX_LINK_LENGTH) return undefined;
  const fragment = encodeLink(json);
  return fragment.length < MAX_LINK_LENGTH ? fragment : undefined;
}
