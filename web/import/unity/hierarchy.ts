// Arranges a scene's objects as a tree of game objects, each with its components.
import { Matrix4, Quaternion, Vector3 } from '../math.ts';
import { isTransform } from './prefabs.ts';
import {
  CLASS,
  type Fields,
  type Scope,
  toBoolean,
  toNumber,
  toReference,
  toText,
  toVector,
  type UnityObject,
} from './serialized.ts';

export interface GameObject {
  name: string;
  fields: Fields;
  transform: UnityObject;
  parent: GameObject | undefined;
  /** It and all of its ancestors are. */
  isActive: boolean;
  position: Vector3;
  rotation: Quaternion;
  scale: Vector3;
  worldMatrix: Matrix4;
  /** Unlike `worldMatrix`, it is not skewed or mirrored by scales. */
  worldRotation: Quaternion;
  components: UnityObject[];
}

/** Classes that are never components, or never matter, and are often large. They stay unparsed. */
const IGNORED_CLASSES = new Set([
  ...[CLASS.gameObject, CLASS.mesh, CLASS.material, CLASS.texture2D, CLASS.prefabInstance],
  // Physics, audio and navigation; a particle system is reported through its renderer.
  ...[54, 64, 65, 81, 82, 135, 136, 154, 196, 198, 222],
]);

function createGameObject(
  transform: UnityObject,
  parent: GameObject | undefined,
  components: Map<unknown, UnityObject[]>,
): GameObject {
  const object = toReference(transform.fields.m_GameObject)?.localObject;
  const fields = object?.fields ?? {};
  const position = new Vector3().fromArray(toVector(transform.fields.m_LocalPosition, 'xyz'));
  const rotation = new Quaternion()
    .fromArray(toVector(transform.fields.m_LocalRotation, 'xyzw', [0, 0, 0, 1]))
    .normalize();
  const scale = new Vector3().fromArray(toVector(transform.fields.m_LocalScale, 'xyz', [1, 1, 1]));
  return {
    name: toText(fields.m_Name),
    fields,
    transform,
    parent,
    isActive: toBoolean(fields.m_IsActive, true) && (parent?.isActive ?? true),
    position,
    rotation,
    scale,
    worldMatrix: new Matrix4()
      .compose(position, rotation, scale)
      .premultiply(parent?.worldMatrix ?? new Matrix4()),
    worldRotation: rotation.clone().premultiply(parent?.worldRotation ?? new Quaternion()),
    components: (object && components.get(object)) ?? [],
  };
}

/** Each game object comes before its children. One whose parent is missing is left out. */
export function listGameObjects(scope: Scope): GameObject[] {
  const objects = [...new Set(scope.values())].filter(
    ({ classId, isStripped }) => !isStripped && !IGNORED_CLASSES.has(classId),
  );
  const components = Map.groupBy(
    objects,
    ({ fields }) => toReference(fields.m_GameObject)?.localObject,
  );
  // Descending, since the stack below reverses them.
  const transforms = objects
    .filter(isTransform)
    .reverse()
    .sort((a, b) => toNumber(b.fields.m_RootOrder) - toNumber(a.fields.m_RootOrder));
  const children = Map.groupBy(transforms, ({ fields }) => {
    const father = toReference(fields.m_Father);
    return father ? father.localObject : 'root';
  });
  const gameObjects: GameObject[] = [];
  const stack = (children.get('root') ?? []).map((transform) =>
    createGameObject(transform, undefined, components),
  );
  for (let next = stack.pop(); next; next = stack.pop()) {
    gameObjects.push(next);
    for (const child of children.get(next.transform) ?? [])
      stack.push(createGameObject(child, next, components));
  }
  return gameObjects;
}

/** The enabled components of a class. */
export function listComponents({ components }: GameObject, classId: number): UnityObject[] {
  return components.filter(
    (each) => each.classId === classId && toBoolean(each.fields.m_Enabled, true),
  );
}

export function getWorldPosition({ worldMatrix }: GameObject): Vector3 {
  return new Vector3().setFromMatrixPosition(worldMatrix);
}
