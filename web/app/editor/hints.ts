// The tooltip content for completion and hover. All of it is inserted as text.
import type { EditorState, Extension } from '@codemirror/state';
import { hoverTooltip } from '@codemirror/view';

export interface Hint {
  readonly code?: string;
  readonly text?: string;
  readonly source?: string;
}

export function createHintElement({ code, text, source }: Hint): HTMLElement {
  const card = document.createElement('div');
  card.className = 'hint';
  for (const [tag, content] of [
    ['code', code],
    ['p', text],
    ['small', source],
  ] as const) {
    if (content) card.appendChild(document.createElement(tag)).textContent = content;
  }
  return card;
}

export type RangedHint = Hint & { readonly from: number; readonly to: number };

export function createHoverExtension(
  find: (state: EditorState, offset: number) => Promise<RangedHint | undefined>,
): Extension {
  return hoverTooltip(async ({ state }, offset) => {
    const hint = await find(state, offset);
    if (!hint) return null;
    return {
      pos: hint.from,
      end: hint.to,
      above: true,
      create: () => ({ dom: createHintElement(hint) }),
    };
  });
}
