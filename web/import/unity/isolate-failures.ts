// One shader or image that the core cannot use must cost only itself. After a failed load, this
// loads each material alone, and then each of its textures, to find which ones fail.
import { formatDiagnostic } from '../../engine/diagnostics.ts';
import type { Diagnostic } from '../../engine/types.ts';
import type { Preset, PresetMaterial, PresetValue } from '../preset.ts';
import { ERROR_MATERIAL } from './materials.ts';
import type { OmissionReport } from './report.ts';

/** Returns the first error, if the preset does not load. */
export type TryPreset = (preset: Preset) => Promise<Diagnostic | undefined>;

function hasImage(value: PresetValue): boolean {
  return typeof value === 'object' && 'texture' in value;
}

/** Changes `preset` in place. */
export async function isolateFailures(
  preset: Preset,
  tryPreset: TryPreset,
  report: OmissionReport,
): Promise<void> {
  const { pipeline, unityVersion, colorSpace, fog } = preset;
  const tryMaterial = (material: PresetMaterial): ReturnType<TryPreset> =>
    tryPreset({
      pipeline,
      unityVersion,
      colorSpace,
      fog,
      materials: { material },
      objects: [{ mesh: 'quad', material: 'material' }],
    });
  const failedNames = new Set<string>();
  for (const [name, material] of Object.entries(preset.materials)) {
    if (!(await tryMaterial(material))) continue;
    const properties = material.properties ?? {};
    const [images, others] = [true, false].map((isImage) =>
      Object.entries(properties).filter(([, value]) => hasImage(value) === isImage),
    );
    const shaderError = await tryMaterial({ ...material, properties: Object.fromEntries(others) });
    if (shaderError) {
      report.addOmission(
        name,
        '%s: the material is magenta, because its shader fails: %s',
        formatDiagnostic({ ...shaderError, notes: [] }),
      );
      preset.materials[name] = ERROR_MATERIAL;
      failedNames.add(name);
      continue;
    }
    for (const [property, value] of images) {
      const error = await tryMaterial({
        shader: material.shader,
        properties: { [property]: value },
      });
      if (!error) continue;
      report.addOmission(name, '%s: %s is left unassigned: %s', property, error.message);
      delete properties[property];
    }
  }
  // A magenta image effect would hide the whole scene.
  preset.post = (preset.post as { material: string }[] | undefined)?.filter(
    ({ material }) => !failedNames.has(material),
  );
}
