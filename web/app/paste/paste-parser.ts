// Classifies pasted text. People copy from blogs, so it may hold prose around the code, several
// shaders, functions without a shader, or another language.
import type { SourceOutline } from '../../engine/source-types.ts';
import { normalizeText } from '../document/project.ts';
import { type OutlinedText, type OutlineSource, repairText } from './text-repair.ts';

export interface PastedShader {
  readonly name: string;
  readonly text: string;
  readonly propertyNames: readonly string[];
}

export type ForeignLanguage = NonNullable<SourceOutline['foreignLanguage']>;

/** `text` is the repaired paste, with any prose. `functions` may have globals and prose around them. */
export interface Paste extends OutlinedText {
  readonly kind: 'shaders' | 'functions' | 'text' | ForeignLanguage;
  readonly shaders: readonly PastedShader[];
}

function classifyOutline(outline: SourceOutline): Paste['kind'] {
  if (outline.shaders.length > 0) return 'shaders';
  if (outline.foreignLanguage) return outline.foreignLanguage;
  return outline.functions.length > 0 && !outline.hasOtherCode ? 'functions' : 'text';
}

export async function parsePaste(pasted: string, outlineSource: OutlineSource): Promise<Paste> {
  const { text, outline } = await repairText(normalizeText(pasted), outlineSource);
  const shaders = outline.shaders.map(({ name, from, to, propertyNames }) => ({
    name,
    text: `${text.slice(from, to).trim()}\n`,
    propertyNames,
  }));
  return { kind: classifyOutline(outline), text, outline, shaders };
}
