// The user's clicks in the viewport. They are not edits, so they are merged into the preset when it is drawn.
import type { Vector3 } from '../../engine/types.ts';
import { getArrayAt, parseJson, setJsonValues } from '../document/json-edit.ts';
import type { Project } from '../document/project.ts';

export interface LiveClick {
  readonly time: number;
  readonly point: Vector3;
  readonly object: number;
}

export function withClicks(project: Project, clicks: readonly LiveClick[]): Project {
  const preset = clicks.length > 0 && parseJson(project.preset);
  if (!preset) return project;
  const objectCount = getArrayAt(preset, ['objects']).length;
  const live = clicks.filter(({ object }) => object < objectCount);
  const all = [...getArrayAt(preset, ['ripples', 'clicks']), ...live];
  return { ...project, preset: setJsonValues(project.preset, [[['ripples', 'clicks'], all]]) };
}
