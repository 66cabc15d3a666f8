// Wraps long lines, and indents the continuation a little deeper than the line's start.
import { countColumn, type Extension } from '@codemirror/state';
import { Decoration, EditorView, MatchDecorator, ViewPlugin } from '@codemirror/view';

const CONTINUATION_INDENT = 4;
/** A deeper indent would leave a narrow editor no width for the text. */
const MAX_INDENT = 20;

const indents = new MatchDecorator({
  regexp: /^[ \t]+/g,
  decorate(add, from, _to, [space], { state }) {
    const depth = Math.min(countColumn(space, state.tabSize) + CONTINUATION_INDENT, MAX_INDENT);
    add(from, from, Decoration.line({ attributes: { style: `text-indent: ${depth}ch hanging` } }));
  },
});

const hangingIndents = ViewPlugin.define(
  (view) => ({
    decorations: indents.createDeco(view),
    update(update) {
      if (update.docChanged || update.viewportChanged) this.decorations = indents.createDeco(view);
    },
  }),
  { decorations: ({ decorations }) => decorations },
);

export const wrapping: Extension = [EditorView.lineWrapping, hangingIndents];
