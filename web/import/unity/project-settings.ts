// Reads a project's colour space, render pipeline and quality level.
import { decodeText } from '../../engine/encoding.ts';
import type { AssetDatabase } from './asset-database.ts';
import type { OmissionReport } from './report.ts';
import {
  CLASS,
  type Fields,
  toBoolean,
  toFields,
  toList,
  toNumber,
  toReference,
} from './serialized.ts';

export interface ProjectSettings {
  /** Undefined if the files do not say, as in a .unitypackage. */
  colorSpace?: 'gamma' | 'linear';
  pipeline?: 'builtin' | 'urp';
  quality?: { pixelLightCount?: number; shadowDistance: number; shadowCascades: number };
  hasShadows: boolean;
  /** The URP asset's, in shadow map texels. */
  urpShadowBias?: { depth: number; normal: number };
  /** The year of the editor's version, such as 2022 or 6000. */
  editorVersion?: number;
}

const OBJECT_NAME = 'ProjectSettings';

async function readSettingsFile(
  database: AssetDatabase,
  report: OmissionReport,
  name: string,
): Promise<Fields | undefined> {
  const path = database.lookup.findPath(`ProjectSettings/${name}.asset`);
  if (path === undefined) return undefined;
  return report.tolerate(OBJECT_NAME, () => database.loadMainFields(path));
}

function readUrpQuality(
  asset: Fields,
): Pick<ProjectSettings, 'quality' | 'hasShadows' | 'urpShadowBias'> {
  const shadowCascades = toNumber(
    asset.m_ShadowCascadeCount,
    2 ** toNumber(asset.m_ShadowCascades),
  );
  return {
    quality: { shadowDistance: toNumber(asset.m_ShadowDistance, 50), shadowCascades },
    hasShadows: toBoolean(asset.m_MainLightShadowsSupported, true),
    urpShadowBias: {
      depth: toNumber(asset.m_ShadowDepthBias, 1),
      normal: toNumber(asset.m_ShadowNormalBias, 1),
    },
  };
}

function readBuiltinQuality(level: Fields): Pick<ProjectSettings, 'quality' | 'hasShadows'> {
  const quality = {
    pixelLightCount: toNumber(level.pixelLightCount, 4),
    shadowDistance: toNumber(level.shadowDistance, 150),
    shadowCascades: toNumber(level.shadowCascades, 4),
  };
  return { quality, hasShadows: toBoolean(level.shadows, true) };
}

async function readEditorVersion(database: AssetDatabase): Promise<number | undefined> {
  const path = database.lookup.findPath('ProjectSettings/ProjectVersion.txt');
  const text = path ? decodeText(await database.files.read(path)) : '';
  return Number(/m_EditorVersion: *(\d+)/.exec(text)?.[1]) || undefined;
}

export async function readProjectSettings(
  database: AssetDatabase,
  report: OmissionReport,
): Promise<ProjectSettings> {
  const [player, graphics, quality] = await Promise.all(
    ['ProjectSettings', 'GraphicsSettings', 'QualitySettings'].map((name) =>
      readSettingsFile(database, report, name),
    ),
  );
  const level = toFields(toList(quality?.m_QualitySettings)[toNumber(quality?.m_CurrentQuality)]);
  const common = {
    colorSpace:
      player && (toBoolean(player.m_ActiveColorSpace) ? ('linear' as const) : ('gamma' as const)),
    editorVersion: await readEditorVersion(database),
  };
  const pipelineAsset =
    toReference(level.customRenderPipeline) ?? toReference(graphics?.m_CustomRenderPipeline);
  if (!pipelineAsset)
    return { ...common, pipeline: graphics && 'builtin', ...readBuiltinQuality(level) };
  const asset = await report.tolerate(OBJECT_NAME, () =>
    database.loadObject(pipelineAsset, CLASS.monoBehaviour),
  );
  const isUrp = !asset || 'm_MainLightRenderingMode' in asset.fields;
  if (!isUrp)
    report.addOmission(
      OBJECT_NAME,
      '%s: render pipelines other than Built-in and URP are not reproduced',
    );
  return { ...common, pipeline: isUrp ? 'urp' : undefined, ...readUrpQuality(asset?.fields ?? {}) };
}
