// An extension point: other features add to the editor without loading it.
import type { Extension } from '@codemirror/state';
import { signal } from '@preact/signals';

/** Given the name of the active file, the decorations or other extensions to add to it. */
export type Decorator = (file: string) => Extension;

/** By the name of their owner. One that reads signals is called again when they change. */
export const decorators = signal<Readonly<Record<string, Decorator>>>({});
