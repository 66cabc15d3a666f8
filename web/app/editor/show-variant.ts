// Switches a material to the variant that a diagnostic came from. This is an edit, so that the
// inspector shows the values in force and undo reverts it.
import type { ShaderDescription } from '../../engine/types.ts';
import { getArrayAt, getValueAt, type JsonEdit } from '../document/json-edit.ts';
import { messages } from '../i18n/i18n.ts';
import { descriptions, getMaterialShader } from '../language/checker.ts';
import { getAttribute } from '../language/property-attributes.ts';
import type { VariantDiagnostic } from '../language/variant-checker.ts';
import { workspace } from '../state/app.ts';
import {
  activeMaterial,
  materialNames,
  revealLocation,
  selectedMaterial,
} from '../state/selection.ts';
import { showNotice } from '../widgets/notices.ts';

const t = messages({
  enabled: [
    'Enabled {keywords} on the material “{material}”.',
    '已在材质“{material}”上启用 {keywords}。',
  ],
  unused: ['No material uses {shader}.', '没有材质使用 {shader}。'],
  undo: ['Undo', '撤销'],
});

/** Each keyword is enabled through its property if it has one, and else in the material's list. */
function getKeywordEdits(
  { properties, passes }: ShaderDescription,
  material: string,
  keywords: readonly string[],
): JsonEdit[] {
  const edits: JsonEdit[] = [];
  const path = ['materials', material, 'keywords'];
  const sets = passes.flatMap(({ keywordSets }) => keywordSets);
  const rivals = sets.filter((set) => set.some((it) => keywords.includes(it))).flat();
  const current = getArrayAt(workspace.preset.peek(), path);
  const listed = current.filter((it) => !rivals.includes(String(it)));
  for (const keyword of keywords) {
    const property = properties.find((it) => it.keywords.includes(keyword));
    if (!property) {
      listed.push(keyword);
      continue;
    }
    const value = getAttribute(property, 'KeywordEnum')
      ? property.keywords.indexOf(keyword)
      : Number(!getAttribute(property, 'ToggleOff'));
    edits.push([['materials', material, 'properties', property.name], value]);
  }
  return listed.length + current.length > 0 ? [...edits, [path, listed]] : edits;
}

export function showVariant(diagnostic: VariantDiagnostic): void {
  const { shader = '', keywords = [] } = diagnostic;
  const usesShader = (name: string | undefined): boolean =>
    getMaterialShader(getValueAt(workspace.preset.peek(), ['materials', name ?? ''])) === shader;
  const material = [activeMaterial.peek(), ...materialNames.peek()].find(usesShader);
  const description = descriptions.peek().get(shader);
  revealLocation(diagnostic);
  if (material === undefined || !description) {
    showNotice({ text: t('unused', { shader }) });
    return;
  }
  const before = workspace.project.peek();
  workspace.editPreset(getKeywordEdits(description, material, keywords));
  selectedMaterial.value = material;
  const after = workspace.project.peek();
  showNotice({
    text: t('enabled', { keywords: keywords.join(' '), material }),
    isActive: () => workspace.project.value === after,
    action: after === before ? undefined : { label: t('undo'), run: () => workspace.undo() },
  });
}
