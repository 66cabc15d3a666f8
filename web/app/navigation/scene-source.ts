// Fetches the project behind a gallery item, a link or a published zip.
import gallery from 'virtual:gallery';
import { DiagnosticError } from '../../engine/diagnostics.ts';
import { LIMIT_PRESET_BYTES } from '../../engine/limits.ts';
import { decodeLink } from '../../engine/link.ts';
import type { Project } from '../document/project.ts';
import { unpackProject } from '../document/serialization.ts';
import { messages } from '../i18n/i18n.ts';
import type { Address } from '../util/url-options.ts';

const t = messages({
  damaged: [
    'This link is damaged or was cut off. Ask for the whole link, or for the scene as a file.',
    '此链接已损坏或被截断。请索取完整的链接，或改用文件分享场景。',
  ],
  newer: [
    'This link was made by a newer Shaderpond than this one.',
    '此链接由更新版本的 Shaderpond 生成。',
  ],
  tooLarge: [
    'This link holds more than the limit of {size} MB.',
    '此链接的内容超过了 {size} MB 的上限。',
  ],
  unknown: ['The gallery has no scene called “{name}”.', '示例库中没有名为“{name}”的场景。'],
  otherOrigin: ['“{name}” is not a relative address on this site.', '“{name}”不是本站的相对地址。'],
  unreachable: ['The scene “{name}” could not be fetched.', '无法获取场景“{name}”。'],
});

async function fetchPreset(name: string): Promise<Project> {
  const item = gallery.find((candidate) => candidate.name === name);
  if (!item) throw new Error(t('unknown', { name }));
  const response = await fetch(item.project).catch(() => undefined);
  if (!response?.ok) throw new Error(t('unreachable', { name }));
  return unpackProject(await response.text());
}

/** Only the site's own files open, so that a link cannot make the page request another host. */
async function fetchZip(path: string): Promise<Project> {
  const isRelative = !URL.canParse(path) && URL.canParse(path, location.href);
  if (!isRelative || new URL(path, location.href).origin !== location.origin)
    throw new Error(t('otherOrigin', { name: path }));
  const response = await fetch(path, { mode: 'same-origin' }).catch(() => undefined);
  if (!response?.ok) throw new Error(t('unreachable', { name: path }));
  const { unzipProject } = await import('./project-files.ts');
  return unzipProject(path, new Uint8Array(await response.arrayBuffer()));
}

function readLink(fragment: string): Project {
  let code: string | undefined;
  try {
    const json = decodeLink(fragment);
    if (json?.includes('{')) return unpackProject(json);
  } catch (error) {
    if (error instanceof DiagnosticError) code = error.code;
  }
  if (code === 'limit') throw new Error(t('tooLarge', { size: LIMIT_PRESET_BYTES >> 20 }));
  throw new Error(t(code === 'version' ? 'newer' : 'damaged'));
}

/** Rejects with a message for the user. */
export async function fetchScene(address: Exclude<Address, { kind: 'draft' }>): Promise<Project> {
  if (address.kind === 'zip') return fetchZip(address.path);
  return address.kind === 'preset' ? fetchPreset(address.name) : readLink(address.fragment);
}
