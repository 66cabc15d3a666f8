// Parses the page's URL: options from the query, and what to open from the fragment.

const BACKEND_CHOICES = ['auto', 'software', 'webgl2'] as const;
export type BackendChoice = (typeof BACKEND_CHOICES)[number];

export interface Options {
  readonly embed: 'image' | 'controls' | undefined;
  /** Hold at the preset's time, and draw one frame without antialiasing. */
  readonly paused: boolean;
  /** Never lower the resolution to keep up. */
  readonly sharp: boolean;
  readonly backend: BackendChoice;
  /** Follow the files that `shaderpond serve` watches. */
  readonly follow: boolean;
}

export function parseOptions(search: string): Options {
  const query = new URLSearchParams(search);
  const embed = query.get('embed') === 'controls' ? 'controls' : 'image';
  return {
    embed: query.has('embed') ? embed : undefined,
    paused: query.has('paused'),
    sharp: query.has('sharp'),
    backend: BACKEND_CHOICES.find((choice) => choice === query.get('backend')) ?? 'auto',
    follow: query.has('follow'),
  };
}

export type Address =
  | { readonly kind: 'preset'; readonly name: string }
  | { readonly kind: 'zip'; readonly path: string }
  | { readonly kind: 'draft'; readonly id: string }
  | { readonly kind: 'link'; readonly fragment: string };

export const OPENING_SCENE = { kind: 'preset', name: 'pond' } as const satisfies Address;

export function parseAddress(fragment: string): Address {
  if (fragment.length <= 1) return OPENING_SCENE;
  const fields = new URLSearchParams(fragment.slice(1));
  const name = fields.get('preset');
  const id = fields.get('draft');
  const path = fields.get('zip');
  // A link in a sentence may have taken the punctuation after it.
  if (name !== null) return { kind: 'preset', name: name.replace(/[^\w -].*/s, '') };
  if (id !== null) return { kind: 'draft', id };
  if (path !== null) return { kind: 'zip', path };
  return { kind: 'link', fragment };
}

export function formatAddress(address: Address): string {
  if (address.kind === 'link') return address.fragment;
  if (address.kind === 'zip')
    return `#zip=${encodeURIComponent(address.path).replaceAll('%2F', '/')}`;
  return address.kind === 'preset' ? `#preset=${address.name}` : `#draft=${address.id}`;
}
