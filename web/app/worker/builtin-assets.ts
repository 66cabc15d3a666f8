// Where the site keeps the built-in assets: `builtin:NAME` is the file dist/assets/NAME.ext.

const files = import.meta.glob<string>('../../../dist/assets/*', {
  query: '?url',
  import: 'default',
  eager: true,
});

const getAssetName = (path: string): string => path.replace(/^.*\/|\.\w+$/g, '');
const urls = new Map(Object.entries(files).map(([path, url]) => [getAssetName(path), url]));

export function listAssetNames(kind: 'image' | 'mesh'): string[] {
  const extension = kind === 'mesh' ? /\.mesh$/ : /\.(png|jpg|hdr)$/;
  return Object.keys(files)
    .filter((path) => extension.test(path))
    .map(getAssetName);
}

export async function readAsset(name: string): Promise<Uint8Array | undefined> {
  const url = urls.get(name);
  if (url === undefined) return undefined;
  const response = await fetch(url);
  if (!response.ok) throw new Error(`builtin:${name} could not be fetched (${response.status})`);
  return new Uint8Array(await response.arrayBuffer());
}
