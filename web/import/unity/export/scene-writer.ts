// Builds the documents of a .unity file: game objects, their transforms and their components.
import type { Quaternion } from '../../math.ts';
import { CLASS, createVector, type Fields, type Reference } from '../serialized.ts';
import {
  createLocalReference,
  type Document,
  formatDocuments,
  NULL_REFERENCE,
  OBJECT_HEADER,
} from './yaml-writer.ts';

export interface Placement {
  position: number[];
  rotation: Quaternion;
  scale?: number[];
}

export interface GameObjectHandle {
  gameObject: Reference;
  transform: Reference;
  /** These are the documents' own fields, so changing them changes the file. */
  components: Fields[];
  transformFields: Fields & { m_Children: Reference[] };
}

export class SceneWriter {
  readonly #documents: Document[] = [];

  addDocument(classId: number, className: string, fields: Fields): Reference {
    const fileId = this.#documents.length + 1;
    this.#documents.push({ classId, className, fileId, fields });
    return createLocalReference(fileId);
  }

  addGameObject(
    name: string,
    { position, rotation, scale = [1, 1, 1] }: Placement,
    tag = 'Untagged',
  ): GameObjectHandle {
    const components: Fields[] = [];
    const gameObject = this.addDocument(CLASS.gameObject, 'GameObject', {
      ...OBJECT_HEADER,
      serializedVersion: 6,
      m_Component: components,
      m_Layer: 0,
      m_Name: name,
      m_TagString: tag,
      m_Icon: NULL_REFERENCE,
      m_NavMeshLayer: 0,
      m_StaticEditorFlags: 0,
      m_IsActive: 1,
    });
    const transformFields = {
      ...OBJECT_HEADER,
      m_GameObject: gameObject,
      m_LocalRotation: createVector('xyzw', rotation.toArray()),
      m_LocalPosition: createVector('xyz', position),
      m_LocalScale: createVector('xyz', scale),
      m_Children: [],
      m_Father: NULL_REFERENCE,
    };
    const transform = this.addDocument(CLASS.transform, 'Transform', transformFields);
    components.push({ component: transform });
    return { gameObject, transform, components, transformFields };
  }

  addComponent(
    { gameObject, components }: GameObjectHandle,
    classId: number,
    className: string,
    fields: Fields,
  ): void {
    const component = this.addDocument(classId, className, {
      ...OBJECT_HEADER,
      m_GameObject: gameObject,
      ...fields,
    });
    components.push({ component });
  }

  setParent(child: GameObjectHandle, parent: GameObjectHandle): void {
    child.transformFields.m_Father = parent.transform;
    parent.transformFields.m_Children.push(child.transform);
  }

  format(): string {
    return formatDocuments(this.#documents);
  }
}
