// Makes from a model file what Unity's importer does: a prefab, its meshes and its materials.
import { FormatError } from '../format-error.ts';
import { Matrix4, Quaternion, Vector3 } from '../math.ts';
import { readModel } from '../models/convert.ts';
import { transformMesh } from '../models/deform.ts';
import { createUnityAxisMatrix } from '../models/flatten.ts';
import {
  buildIndexedMesh,
  type IndexedMesh,
  listMaterialIndices,
  type MeshSettings,
} from '../models/indexed-mesh.ts';
import {
  type BlendShape,
  type Bone,
  checkTriangleCount,
  countTriangles,
  type Geometry,
  type Model,
  type ModelNode,
} from '../models/model.ts';
import { getExtension, getStem } from '../paths.ts';
import type { AssetDatabase } from './asset-database.ts';
import { createModelObjectTable, type ModelObjectTable, ROOT_NAME } from './model-ids.ts';
import { ModelMaterials } from './model-materials.ts';
import {
  CLASS,
  createVector,
  type Fields,
  type Reference,
  type Scope,
  toBoolean,
  toFields,
  toNumber,
  type UnityObject,
} from './serialized.ts';

/** In Unity's axes, and in the space of the object that draws it. */
export interface MeshSource {
  mesh: IndexedMesh;
  bones: (Bone & { name: string })[];
  blendShapes: BlendShape[];
}

export interface ModelMesh extends UnityObject {
  build(): MeshSource;
}

const NORMALS_CALCULATE = 1;
const TANGENTS_NONE = 2;

function readMeshSettings(importer: Fields): MeshSettings {
  const { normalImportMode, normalSmoothAngle, tangentImportMode } = toFields(
    importer.tangentSpace,
  );
  return {
    recomputesNormals: toNumber(normalImportMode) === NORMALS_CALCULATE,
    smoothingDegrees: toNumber(normalSmoothAngle, 60),
    computesTangents: toNumber(tangentImportMode) !== TANGENTS_NONE,
  };
}

function createTransformFields(matrix: Matrix4): Fields {
  const [position, rotation, scale] = [new Vector3(), new Quaternion(), new Vector3()];
  matrix.decompose(position, rotation, scale);
  return {
    m_LocalPosition: createVector('xyz', position.toArray()),
    m_LocalRotation: createVector('xyzw', rotation.toArray()),
    m_LocalScale: createVector('xyz', scale.toArray()),
  };
}

/** Where an object stands in the prefab, which decides its file id. */
interface NodeIdentity {
  name: string;
  path: string;
  transform: Reference;
}

class PrefabBuilder {
  readonly #nodes: ModelNode[];
  readonly #importer: Fields;
  readonly #table: ModelObjectTable;
  readonly #materials: ModelMaterials;
  readonly #toUnity: Matrix4;
  readonly #identities: NodeIdentity[] = [];

  constructor(model: Model, importer: Fields, table: ModelObjectTable, materials: ModelMaterials) {
    const { globalScale, useFileScale } = toFields(importer.meshes);
    const fileScale = toBoolean(useFileScale, true) ? model.metersPerUnit : 1;
    this.#toUnity = createUnityAxisMatrix(fileScale * toNumber(globalScale, 1));
    this.#nodes = model.nodes;
    this.#importer = importer;
    this.#table = table;
    this.#materials = materials;
  }

  /** From a node's space in the file to its space in Unity, whose origin is the node's pivot. */
  #getConversion(nodeIndex: number): Matrix4 {
    const pivot = this.#nodes[nodeIndex]?.pivot ?? new Vector3();
    return new Matrix4().makeTranslation(pivot.clone().negate()).premultiply(this.#toUnity);
  }

  /** Converts a matrix that takes the space of the node `from` to that of the node `to`. */
  #convertMatrix(matrix: Matrix4, from: number, to: number): Matrix4 {
    return this.#getConversion(to).multiply(matrix).multiply(this.#getConversion(from).invert());
  }

  #buildMesh(geometry: Geometry, nodeIndex: number): MeshSource {
    checkTriangleCount(countTriangles(geometry));
    const matrix = this.#getConversion(nodeIndex).multiply(
      this.#nodes[nodeIndex].geometryMatrix ?? new Matrix4(),
    );
    const mesh = transformMesh(
      buildIndexedMesh(geometry, readMeshSettings(this.#importer)),
      matrix,
    );
    if (toBoolean(toFields(this.#importer.meshes).swapUVChannels)) {
      [mesh.uvSets[0], mesh.uvSets[1]] = [mesh.uvSets[1] ?? mesh.uvSets[0], mesh.uvSets[0]];
    }
    const bones = (geometry.bones ?? []).map((bone) => ({
      ...bone,
      name: this.#nodes[bone.node].name,
      bindMatrix: this.#convertMatrix(bone.bindMatrix, nodeIndex, bone.node),
    }));
    const linearPart = matrix.clone().setPosition(0, 0, 0);
    const blendShapes = (geometry.blendShapes ?? []).map((shape) => {
      const offsets = shape.offsets.slice();
      for (let i = 0; i < offsets.length; i += 3)
        new Vector3().fromArray(offsets, i).applyMatrix4(linearPart).toArray(offsets, i);
      return { ...shape, offsets };
    });
    return { mesh, bones, blendShapes };
  }

  /** Returns its transform. */
  #addGameObject(
    name: string,
    identity: Omit<NodeIdentity, 'transform'>,
    matrix: Matrix4,
    parent?: NodeIdentity,
  ): NodeIdentity {
    const m_GameObject = this.#table.add(
      { classId: CLASS.gameObject, fields: { m_Name: name, m_IsActive: 1 } },
      identity,
    );
    const fields = { ...createTransformFields(matrix), m_GameObject, m_Father: parent?.transform };
    return {
      ...identity,
      transform: this.#table.add({ classId: CLASS.transform, fields }, identity),
    };
  }

  addHierarchy(prefabName: string): void {
    const rootIdentity = { name: ROOT_NAME, path: `${ROOT_NAME}/root` };
    const topLevelCount = this.#nodes.filter(({ parent }) => parent < 0).length;
    // Unity makes an only top-level node the prefab's root.
    const collapsesRoot =
      topLevelCount === 1 &&
      !toBoolean(toFields(this.#importer.meshes).preserveHierarchy) &&
      !this.#keepsRoot;
    const root = collapsesRoot
      ? undefined
      : this.#addGameObject(prefabName, rootIdentity, new Matrix4());
    this.#nodes.forEach(({ name, parent, matrix }, index) => {
      const above = this.#identities[parent] ?? root;
      const identity = above ? { name, path: `${above.path}/${name}` } : rootIdentity;
      this.#identities.push(
        this.#addGameObject(
          above ? name : prefabName,
          identity,
          this.#convertMatrix(matrix, index, parent),
          above,
        ),
      );
    });
  }

  /** An OBJ file's groups, which have no pivots, are always children of the root. */
  get #keepsRoot(): boolean {
    return this.#nodes[0].pivot === undefined;
  }

  async addRenderer(nodeIndex: number): Promise<void> {
    const { name, geometry, materials, isHidden } = this.#nodes[nodeIndex];
    if (!geometry || countTriangles(geometry) === 0) return;
    const identity = this.#identities[nodeIndex];
    const meshObject: ModelMesh = {
      classId: CLASS.mesh,
      fields: { m_Name: name },
      build: () => this.#buildMesh(geometry, nodeIndex),
    };
    const m_Mesh = this.#table.add(meshObject, { name, path: name });
    const m_GameObject = identity.transform.localObject?.fields.m_GameObject;
    const hides = isHidden && toBoolean(toFields(this.#importer.meshes).importVisibility);
    const m_Materials = [];
    for (const index of listMaterialIndices(geometry))
      m_Materials.push(await this.#materials.find(materials[index]));
    const renderer = { m_GameObject, m_Enabled: Number(!hides), m_Materials };
    if (geometry.bones?.length || geometry.blendShapes?.length) {
      const m_Bones = (geometry.bones ?? []).map(({ node }) => this.#identities[node].transform);
      const m_BlendShapeWeights = (geometry.blendShapes ?? []).map(({ weight }) => 100 * weight);
      this.#table.add(
        {
          classId: CLASS.skinnedMeshRenderer,
          fields: { ...renderer, m_Mesh, m_Bones, m_BlendShapeWeights },
        },
        identity,
      );
    } else {
      this.#table.add({ classId: CLASS.meshFilter, fields: { m_GameObject, m_Mesh } }, identity);
      this.#table.add({ classId: CLASS.meshRenderer, fields: renderer }, identity);
    }
  }
}

export async function importModelPrefab(database: AssetDatabase, path: string): Promise<Scope> {
  const readFile = async (name: string): Promise<Uint8Array | undefined> => {
    const found = database.lookup.findPath(name);
    return found === undefined ? undefined : database.files.read(found);
  };
  const model = await readModel(
    path,
    await database.files.read(path),
    readFile,
    getExtension(path) === 'obj',
  );
  if (model.nodes.length === 0) throw new FormatError('it has no objects');
  const importer = await database.readImportSettings(path);
  const table = await createModelObjectTable(importer);
  const builder = new PrefabBuilder(
    model,
    importer,
    table,
    new ModelMaterials(database, path, importer, table),
  );
  builder.addHierarchy(getStem(path));
  for (const index of model.nodes.keys()) await builder.addRenderer(index);
  return table.scope;
}
