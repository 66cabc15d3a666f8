// The selected panel, file, material and object.
import { computed, signal } from '@preact/signals';
import type { Location } from '../../engine/types.ts';
import { getKeysAt, getValueAt } from '../document/json-edit.ts';
import { listObjectMaterials, listObjects } from '../document/objects.ts';
import { computedByContent } from '../document/preset-values.ts';
import { isShaderFile, listTextFiles } from '../document/project.ts';
import { createMediaSignal } from '../util/preferences.ts';
import { renderLoop, workspace } from './app.ts';
import { getGraphOfCode } from './graphs.ts';

/** At phone width the editor is one of the panels. */
export const isNarrow = createMediaSignal('(max-width: 820px)');
export const CODE_PANEL = 'code';
export const FILES_PANEL = 'files';
export const DEBUGGER_PANEL = 'debugger';
export const activePanel = signal(CODE_PANEL);

/** The editor's tab; it may name a file of the library. Undefined is the project's first. */
export const selectedFile = signal<string | undefined>(undefined);
export const selectedMaterial = signal<string | undefined>(undefined);
/** An index into the preset's `objects`. */
export const selectedObject = signal<number | undefined>(undefined);
/** The last location that the editor was asked to show. */
export const revealRequest = signal<(Location & { takesFocus: boolean }) | undefined>(undefined);

workspace.opened.subscribe(() => {
  selectedFile.value = undefined;
  selectedMaterial.value = undefined;
  selectedObject.value = undefined;
  revealRequest.value = undefined;
});

export const { lastValidPreset } = workspace;

export const materialNames = computedByContent(() =>
  getKeysAt(lastValidPreset.value, ['materials']),
);

/** The user's choice, or else a material that uses the shader in the editor. */
export const activeMaterial = computed((): string | undefined => {
  const names = materialNames.value;
  const file = selectedFile.value ?? listTextFiles(workspace.project.value)[0];
  const usesFile = (name: string): boolean =>
    getValueAt(lastValidPreset.value, ['materials', name, 'shader']) ===
    (getGraphOfCode(file) ?? file);
  return names.find((name) => name === selectedMaterial.value) ?? names.find(usesFile) ?? names[0];
});

/** Selects an object, and one of its materials unless one is selected already. */
export function selectObject(index: number): void {
  const materials = listObjectMaterials(listObjects(lastValidPreset.peek())[index]);
  selectedObject.value = index;
  if (!materials.includes(selectedMaterial.peek() ?? '')) {
    selectedMaterial.value = materials[0] ?? selectedMaterial.peek();
  }
}

/** Shows a file in the editor. For a shader, the inspector then shows a material that uses it. */
export function selectFile(file: string): void {
  selectedFile.value = file;
  if (isShaderFile(getGraphOfCode(file) ?? file)) selectedMaterial.value = undefined;
}

/** Makes a click in the viewport select the object and the material that it hits. */
export function selectObjectsOnClick(): void {
  renderLoop.clickedHit.subscribe((hit) => {
    if (!hit) return;
    selectedObject.value = hit.object;
    selectedMaterial.value = hit.material;
  });
}

/** Opens a file of the project or the library in the editor, at a line and column. */
export function revealLocation(location: Location, { takesFocus = true } = {}): void {
  if (isNarrow.peek() && takesFocus) activePanel.value = CODE_PANEL;
  revealRequest.value = { ...location, takesFocus };
}

export function stepHistory(direction: 'undo' | 'redo'): boolean {
  const changed = workspace[direction]();
  // Undoing a slider should not switch the editor to the preset.
  if (changed && document.activeElement?.closest('.cm-editor')) selectedFile.value = changed;
  return true;
}
