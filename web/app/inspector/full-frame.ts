// Replaces the scene with one in which a material's shader covers the whole frame.
import { getKeysAt, getValueAt, type JsonEdit, setJsonValues } from '../document/json-edit.ts';
import { normalizeText } from '../document/project.ts';
import { messages } from '../i18n/i18n.ts';
import { getLanguageClient, getMaterialShader } from '../language/checker.ts';
import { workspace } from '../state/app.ts';
import { showNotice } from '../widgets/notices.ts';

const t = messages({
  done: [
    'Replaced the scene: {shader} now fills the frame.',
    '已替换场景：{shader} 现在铺满画面。',
  ],
  undo: ['Undo', '撤销'],
});

/** The name of the shader's material in a starter preset. */
const STARTER_MATERIAL = 'main';

/** The project keeps its name and its files, and the material keeps its values and keywords. */
export async function fillFrame(material: string): Promise<void> {
  const [project, preset] = [workspace.project.peek(), workspace.preset.peek()];
  const source = getValueAt(preset, ['materials', material]);
  const shader = getMaterialShader(source) ?? '';
  const starter = await getLanguageClient(project).request('fullFramePreset', shader);
  if (project !== workspace.project.peek()) return;
  const paths = [
    ['keywords'],
    ...getKeysAt(source, ['properties']).map((name) => ['properties', name]),
  ];
  const edits = [
    ...['name', 'colorSpace'].map((key): JsonEdit => [[key], preset?.[key]]),
    ...paths.map(
      (path): JsonEdit => [['materials', STARTER_MATERIAL, ...path], getValueAt(source, path)],
    ),
  ].filter(([, value]) => value !== undefined);
  const edited = { ...project, preset: setJsonValues(normalizeText(starter), edits) };
  workspace.edit(edited);
  showNotice({
    text: t('done', { shader }),
    isActive: () => workspace.project.value === edited,
    action: { label: t('undo'), run: () => workspace.undo() },
  });
}
