// Chooses the reflection probe that each renderer uses.
import { LIMIT_PROBES } from '../../engine/limits.ts';
import { Box3, Vector3 } from '../math.ts';
import type { PresetTexture } from '../preset.ts';
import type { ImportContext } from './context.ts';
import { type GameObject, getWorldPosition, listComponents } from './hierarchy.ts';
import { CLASS, toNumber, toReference, toVector } from './serialized.ts';
import { importTexture } from './textures.ts';

export interface ReflectionProbe {
  bounds: Box3;
  importance: number;
  value: PresetTexture;
}

const MODE_CUSTOM = 2;

/** Returns them with the one that takes precedence first: more important, then smaller. */
export async function importReflectionProbes(
  context: ImportContext,
  gameObjects: GameObject[],
): Promise<ReflectionProbe[]> {
  const probes: ReflectionProbe[] = [];
  for (const object of gameObjects) {
    for (const { fields } of listComponents(object, CLASS.reflectionProbe)) {
      const position = getWorldPosition(object);
      const center = new Vector3().fromArray(toVector(fields.m_BoxOffset, 'xyz')).add(position);
      const bounds = new Box3().setFromCenterAndSize(
        center,
        new Vector3().fromArray(toVector(fields.m_BoxSize, 'xyz')),
      );
      const custom =
        toNumber(fields.m_Mode) === MODE_CUSTOM
          ? toReference(fields.m_CustomBakedTexture)
          : undefined;
      const image =
        custom &&
        (await context.report.tolerate(object.name, () => importTexture(context, custom)));
      const value = image
        ? { texture: image.value.texture, shape: 'cube' }
        : { texture: { probe: position.toArray() } };
      probes.push({ bounds, importance: toNumber(fields.m_Importance, 1), value });
    }
  }
  const getDiagonal = ({ bounds }: ReflectionProbe): number => bounds.min.distanceTo(bounds.max);
  return probes
    .sort((a, b) => b.importance - a.importance || getDiagonal(a) - getDiagonal(b))
    .slice(0, LIMIT_PROBES);
}

/** Of the probes that touch the bounds, the first that holds their centre, or else the first. */
export function chooseProbe(probes: ReflectionProbe[], bounds: Box3): PresetTexture | undefined {
  const touching = probes.filter((probe) => probe.bounds.intersectsBox(bounds));
  const center = bounds.getCenter(new Vector3());
  return (touching.find((probe) => probe.bounds.containsPoint(center)) ?? touching[0])?.value;
}
