// Replaces a graph with a .shader file of its code, which the user can edit.
import { getShaderNameForGraph } from '../../../engine/graph-files.ts';
import { renameFile } from '../../document/file-references.ts';
import { withFile } from '../../document/project.ts';
import { workspace } from '../../state/app.ts';
import { selectFile } from '../../state/selection.ts';

/** One undo step. The graph's file stays in the project, and its materials use the new shader. */
export function convertToCode(graph: string, code: string): void {
  const project = workspace.project.peek();
  const shader = getShaderNameForGraph(graph, (name) => project.files.has(name));
  const converted = withFile(renameFile(project, graph, shader), shader, code);
  workspace.edit(withFile(converted, graph, project.files.get(graph) ?? ''));
  selectFile(shader);
}
