// Writes the viewport's state (the camera, the time and the clicks) into the preset.

import { getArrayAt, type JsonEdit, setJsonValues } from '../document/json-edit.ts';
import type { Project } from '../document/project.ts';
import { withClicks } from '../render/clicks.ts';
import type { Pose } from '../render/orbit.ts';
import { renderLoop, workspace } from '../state/app.ts';

function getPoseEdits({ position, target, orthographicSize }: Pose): JsonEdit[] {
  const edits: JsonEdit[] = [
    [['camera', 'position'], position],
    [['camera', 'target'], target],
    [['camera', 'rotation'], undefined],
  ];
  return orthographicSize ? [...edits, [['camera', 'orthographicSize'], orthographicSize]] : edits;
}

/** Clicks given as image coordinates become points in the world, which no camera moves. */
async function convertClicksToWorldSpace(): Promise<JsonEdit[]> {
  const clicks = getArrayAt(workspace.preset.peek(), ['ripples', 'clicks']);
  const edits: JsonEdit[] = [];
  // From the last, since one that hits nothing is removed.
  for (const [index, click] of [...clicks.entries()].reverse()) {
    const { at, time = 0 } = (click ?? {}) as { at?: unknown; time?: number };
    if (!Array.isArray(at)) continue;
    const frame = { ...renderLoop.frame, time, camera: undefined };
    edits.push([
      ['ripples', 'clicks', index],
      await renderLoop.raycast(frame, { x: at[0], y: at[1] }),
    ]);
  }
  return edits;
}

/** The edits that make the preset's camera the user's, with the preset's ripples staying where they are. */
export async function createCameraEdits(): Promise<JsonEdit[]> {
  const pose = renderLoop.pose.peek();
  return pose ? [...getPoseEdits(pose), ...(await convertClicksToWorldSpace())] : [];
}

/** The project with the camera, the time and the ripples as they are now. */
export async function createSnapshot(): Promise<Project> {
  const project = workspace.project.peek();
  const time = renderLoop.time.peek();
  const clicks = renderLoop.clicks.peek();
  const edits = await createCameraEdits();
  if (time !== (workspace.preset.peek()?.time ?? 0)) edits.push([['time'], time]);
  return withClicks({ ...project, preset: setJsonValues(project.preset, edits) }, clicks);
}
