// Links: a preset's JSON, raw-deflated and base64url-encoded, in the fragment `#v1=DATA`.
import { deflateSync, Inflate } from 'fflate';
import { findNodeAtLocation, parse, parseTree, stripComments } from 'jsonc-parser';
import { createInputError, type DiagnosticError } from './diagnostics.ts';
import { fromBase64, toBase64 } from './encoding.ts';
import { inflateWithLimit } from './inflate.ts';
import { inlineFiles } from './inline.ts';
import { LIMIT_PRESET_BYTES } from './limits.ts';
import type { FileContent } from './types.ts';

const VERSION = 1;

/** A link is plain JSON, so a preset with comments is also stored verbatim, under this file name. */
export const ANNOTATED_PRESET = 'preset.annotated.jsonc';

const createLimitError = (): DiagnosticError =>
  createInputError('link', 'limit', 'a link may hold at most %s MB', LIMIT_PRESET_BYTES >> 20);

const createCorruptLinkError = (): DiagnosticError =>
  createInputError('link', 'bad-link', 'this link is corrupt or truncated: copy the whole link');

function removeInlinedFiles(preset: string): string {
  const root = parseTree(preset);
  const files = root && findNodeAtLocation(root, ['files']);
  if (!files) return preset;
  return `${preset.slice(0, files.offset)}{}${preset.slice(files.offset + files.length)}`;
}

/** Returns the payload of a link for a preset that parses: compact JSON that needs no other file. */
export function createLinkJson(preset: string, files: Iterable<[string, FileContent]>): string {
  const parsed = parse(preset);
  const entries = [...files];
  // Encoding hundreds of megabytes only to reject them would exceed the longest string.
  const size = entries.reduce((sum, [, content]) => sum + content.length, 0);
  if (size > LIMIT_PRESET_BYTES) throw createLimitError();
  const inlined = { ...inlineFiles(entries), ...parsed.files };
  const verbatim = removeInlinedFiles(preset);
  if (stripComments(verbatim) !== verbatim) inlined[ANNOTATED_PRESET] = verbatim;
  return JSON.stringify({ version: 1, ...parsed, files: inlined });
}

/** Returns the fragment, with its `#`. */
export function encodeLink(presetJson: string): string {
  const bytes = new TextEncoder().encode(presetJson);
  if (bytes.length > LIMIT_PRESET_BYTES) throw createLimitError();
  const base64 = toBase64(deflateSync(bytes, { level: 9 }));
  return `#v${VERSION}=${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** Ignores the punctuation, and any text after it, that a chat app took for a part of the link. */
function fromBase64Url(data: string): Uint8Array {
  try {
    const base64 = decodeURIComponent(data).replace(/[^\w\s+/=-].*/s, '');
    return fromBase64(base64.replaceAll('-', '+').replaceAll('_', '/'));
  } catch {
    throw createCorruptLinkError();
  }
}

function inflateText(deflated: Uint8Array): string {
  const decoder = new TextDecoder();
  let text = '';
  const outcome = inflateWithLimit(LIMIT_PRESET_BYTES, deflated, (countChunk) => {
    return new Inflate((chunk, isFinal) => {
      countChunk(chunk);
      text += decoder.decode(chunk, { stream: !isFinal });
    });
  });
  if (outcome === 'too large') throw createLimitError();
  if (outcome === 'corrupt' || text === '') throw createCorruptLinkError();
  return text;
}

/**
 * The preset's JSON from a URL or its fragment, or undefined if that is not a link to a scene.
 * Throws a DiagnosticError if it is one but cannot be read.
 */
export function decodeLink(url: string): string | undefined {
  const [, version, data] = /#v(\d+)=(.*)/s.exec(url) ?? [];
  if (version === undefined) return undefined;
  if (Number(version) !== VERSION) {
    throw createInputError(
      'link',
      'version',
      'this link is of version %s: update Shaderpond',
      version,
    );
  }
  return inflateText(fromBase64Url(data));
}
