// Converts the meshes that renderers draw to files in the core's format, each once.
import { FormatError } from '../format-error.ts';
import { Box3, Matrix4, Vector3 } from '../math.ts';
import { applyBlendShapes, applySkin } from '../models/deform.ts';
import { encodeMeshFile, type MeshData } from '../models/mesh-file.ts';
import { AssetError, attributeErrors } from './asset-database.ts';
import { findBuiltinName, isBuiltin } from './builtin-assets.ts';
import type { ImportContext } from './context.ts';
import type { GameObject } from './hierarchy.ts';
import { readMeshAsset } from './mesh-asset.ts';
import type { MeshSource, ModelMesh } from './model-prefab.ts';
import { CLASS, type Reference, toText, type UnityObject } from './serialized.ts';

export interface ImportedMesh {
  /** As a preset's `mesh`. */
  name: string;
  submeshCount: number;
  bounds: Box3;
}

export interface Pose {
  renderer: GameObject;
  bones: (GameObject | undefined)[];
  /** 1 is the whole shape. */
  blendShapeWeights: number[];
}

const BUILTIN_SIZES: Record<string, number[]> = {
  plane: [10, 0, 10],
  quad: [1, 1, 0],
  cylinder: [1, 2, 1],
  capsule: [1, 2, 1],
};

function isModelMesh(object: UnityObject): object is ModelMesh {
  return 'build' in object;
}

/** Unity may order bones otherwise than the file does, so names decide where they can. */
function applyPose({ mesh, bones, blendShapes }: MeshSource, pose: Pose): MeshData {
  const shaped = applyBlendShapes(
    mesh,
    blendShapes,
    blendShapes.map((_, index) => pose.blendShapeWeights[index] ?? 0),
  );
  if (bones.length === 0) return shaped;
  const toRenderer = pose.renderer.worldMatrix.clone().invert();
  const bonesByName = new Map(pose.bones.map((bone) => [bone?.name, bone]));
  const matrices = bones.map(({ name, bindMatrix }, index) => {
    const listed = pose.bones[index];
    const bone = listed?.name === name ? listed : (bonesByName.get(name) ?? listed);
    return bone
      ? toRenderer.clone().multiply(bone.worldMatrix).multiply(bindMatrix)
      : new Matrix4();
  });
  return applySkin(shaped, bones, matrices, new Matrix4());
}

/**
 * Changes `mesh` in place. Unity draws meshes with NaN attributes, such as the tangents of faces
 * with degenerate UVs, but the core's format allows none.
 */
function zeroNonFiniteAttributes({ position, normal, tangent, color, uvSets }: MeshData): void {
  if (!position.every(Number.isFinite))
    throw new FormatError('a vertex position is infinite or NaN');
  for (const values of [normal, tangent, color, ...uvSets.map((set) => set?.values)]) {
    values?.forEach((value, index) => {
      if (!Number.isFinite(value)) values[index] = 0;
    });
  }
}

export class MeshConverter {
  readonly #context: ImportContext;
  readonly #sources = new Map<unknown, MeshSource>();
  readonly #staticMeshes = new Map<unknown, ImportedMesh>();

  constructor(context: ImportContext) {
    this.#context = context;
  }

  addMeshData(name: string, mesh: MeshData): ImportedMesh {
    const file = this.#context.addMeshFile(name, encodeMeshFile(mesh));
    return {
      name: file,
      submeshCount: mesh.submeshes.length,
      bounds: new Box3().setFromArray(mesh.position),
    };
  }

  #convert(object: UnityObject, pose: Pose | undefined): ImportedMesh {
    // Every instance of a prefab has its own copy of a mesh object, but they share these.
    const key = isModelMesh(object) ? object.build : (object.original ?? object);
    const cached = pose ? undefined : this.#staticMeshes.get(key);
    if (cached) return cached;
    let data: MeshData;
    if (isModelMesh(object)) {
      const source = this.#sources.get(key) ?? object.build();
      this.#sources.set(key, source);
      data = pose ? applyPose(source, pose) : source.mesh;
    } else {
      data = readMeshAsset(object.fields);
    }
    zeroNonFiniteAttributes(data);
    const mesh = this.addMeshData(toText(object.fields.m_Name), data);
    if (!pose) this.#staticMeshes.set(key, mesh);
    return mesh;
  }

  /** Rejects with an AssetError. */
  async add(reference: Reference, pose?: Pose): Promise<ImportedMesh> {
    const name = findBuiltinName('mesh', reference);
    if (name) {
      const size = new Vector3().fromArray(BUILTIN_SIZES[name] ?? [1, 1, 1]);
      return {
        name,
        submeshCount: 1,
        bounds: new Box3().setFromCenterAndSize(new Vector3(), size),
      };
    }
    if (isBuiltin(reference))
      throw new AssetError(
        `mesh ${reference.fileId}`,
        'it is built into Unity, and is not reproduced',
      );
    const object = await this.#context.database.loadObject(reference, CLASS.mesh);
    return attributeErrors(toText(object.fields.m_Name), async () => this.#convert(object, pose));
  }
}
