// Writes Shader Graph files in Unity's two formats, from a description of nodes and their inputs.
import { createHash } from 'node:crypto';

const SLOT_CLASSES = {
  1: 'Vector1',
  2: 'Vector2',
  3: 'Vector3',
  4: 'Vector4',
  v: 'DynamicVector',
  m: 'DynamicMatrix',
  d: 'DynamicValue',
  m2: 'Matrix2',
  m3: 'Matrix3',
  m4: 'Matrix4',
  b: 'Boolean',
  uv: 'UV',
  rgb: 'ColorRGB',
  position: 'Position',
  normal: 'Normal',
  view: 'ViewDirection',
  screen: 'ScreenPosition',
  tex: 'Texture2DInput',
  texOut: 'Texture2D',
  array: 'Texture2DArrayInput',
  volume: 'Texture3DInput',
  cube: 'CubemapInput',
  sampler: 'SamplerState',
  gradient: 'Gradient',
  vt: 'VirtualTexture',
};
const PROPERTY_SLOTS = {
  Vector1: '1',
  Vector2: '2',
  Vector3: '3',
  Vector4: '4',
  Color: '4',
  Boolean: 'b',
  Texture2D: 'texOut',
  Texture2DArray: 'array',
  Texture3D: 'volume',
  Cubemap: 'cube',
  Gradient: 'gradient',
  SamplerState: 'sampler',
  VirtualTexture: 'vt',
};
/** By descriptor: the slot's type, and its ID in a master node. */
const BLOCKS = {
  Position: ['position', 9],
  BaseColor: ['rgb', 0],
  NormalTS: ['normal', 1],
  Metallic: ['1', 2],
  Emission: ['rgb', 4],
  Smoothness: ['1', 5],
  Occlusion: ['1', 6],
  Alpha: ['1', 7],
  AlphaClipThreshold: ['1', 8],
};
const NAMESPACE = 'UnityEditor.ShaderGraph';
const WORLD_SPACE = 2;
const [COLUMN_WIDTH, ROW_HEIGHT] = [240, 270];

export const createGuid = (text) => createHash('md5').update(text).digest('hex');
export const createMeta = (name) => `fileFormatVersion: 2\nguid: ${createGuid(name)}\n`;

export function toVector(value, keys = 'xyzw') {
  return Object.fromEntries([...keys].map((key, index) => [key, value[index] ?? value]));
}

/** One output of a node. `.output(name)` selects another. */
export class Port {
  constructor(owner, slot) {
    this.owner = owner;
    this.slot = slot;
  }

  output(name) {
    return new Port(
      this.owner,
      this.owner.slots.find((slot) => slot.isOutput && slot.name === name),
    );
  }
}

/**
 * `signature` lists slots as `[>][ID]Name[:type]`, where `>` marks an output, the ID defaults to the
 * index, and the type to a dynamic vector. `inputs` are, in order, ports, numbers or vectors.
 */
export function node(kind, signature, inputs = [], fields = {}) {
  const values = [...inputs];
  const slots = signature.split(' ').map((text, index) => {
    const [, arrow, id, name, type = 'v'] = /^(>?)(\d*)([^:]+)(?::(\w+))?$/.exec(text);
    const isOutput = arrow !== '';
    return {
      id: id ? Number(id) : index,
      name,
      type,
      isOutput,
      value: !isOutput && values.shift(),
    };
  });
  const output = slots.find((slot) => slot.isOutput);
  return new Port({ kind, slots, fields }, output);
}

/** A Property node. In a subgraph, `name` is also the name of the input. */
export function property(kind, name, value, fields = {}) {
  const item = {
    m_Type: `${NAMESPACE}.Internal.${kind}ShaderProperty`,
    m_Guid: { m_GuidSerialized: createGuid(name) },
    m_Name: name,
    m_DefaultReferenceName: `_${name.replaceAll(/\W/g, '')}`,
    m_GeneratePropertyBlock: true,
    m_Value: Array.isArray(value) ? toVector(value, kind === 'Color' ? 'rgba' : 'xyzw') : value,
    ...fields,
  };
  return node('Property', `>Out:${PROPERTY_SLOTS[kind]}`, [], { item });
}

/** `inputs` maps a property's name to its type and value. `outputs` is a signature. */
export function subgraphNode(file, inputs, outputs, fields = {}) {
  const names = Object.keys(inputs);
  const signature = names.map((name, index) => `${100 + index}_${name}:${inputs[name][0]}`);
  return node(
    'SubGraph',
    [...signature, outputs].join(' '),
    names.map((name) => inputs[name][1]),
    {
      m_Name: file.replace(/.*\/|\..*/g, ''),
      m_SerializedSubGraph: JSON.stringify({ subGraph: { guid: createGuid(file), type: 3 } }),
      m_PropertyGuids: names.map(createGuid),
      m_PropertyIds: names.map((_, index) => 100 + index),
      ...fields,
    },
  );
}

export function customFunction(name, signature, inputs, body) {
  return node('CustomFunction', signature, inputs, {
    m_Name: `${name} (Custom Function)`,
    m_SourceType: 1,
    m_FunctionName: name,
    m_FunctionBody: body,
  });
}

function serializeValue({ type, value }) {
  const constant = value instanceof Port ? 0 : (value ?? 0);
  if (type === 'b') return Boolean(constant);
  if (type === '1') return Number(constant);
  const vector = toVector(constant === false ? 0 : constant);
  return type === 'd' ? { e00: vector.x, e01: vector.y, e02: vector.z, e03: vector.w } : vector;
}

function serializeSlot(slot) {
  return {
    m_Type: `${NAMESPACE}.${SLOT_CLASSES[slot.type]}MaterialSlot`,
    m_Id: slot.id,
    m_DisplayName: slot.name,
    m_SlotType: Number(slot.isOutput),
    m_ShaderOutputName: slot.name,
    m_StageCapability: 3,
    m_Value: serializeValue(slot),
    ...(['position', 'normal', 'view'].includes(slot.type) && {
      m_Space: slot.space ?? WORLD_SPACE,
    }),
    ...(['tex', 'sampler'].includes(slot.type) && { m_BareResource: false }),
  };
}

/** Returns the nodes that `roots` depend on, with an ID and a position, and their edges. */
function collectNodes(roots) {
  const nodes = new Map();
  const edges = [];
  const visit = (owner, column) => {
    const known = nodes.get(owner);
    if (known && known.column >= column) return;
    nodes.set(owner, { id: known?.id ?? createGuid(`node ${nodes.size}`), column });
    for (const slot of owner.slots.filter(({ value }) => value instanceof Port)) {
      if (!known) edges.push([slot.value.owner, slot.value.slot, owner, slot]);
      if (column < 50 || !nodes.has(slot.value.owner)) visit(slot.value.owner, column + 1);
    }
  };
  for (const root of roots) visit(root, 0);
  const nextY = [];
  for (const [owner, entry] of nodes) {
    entry.position = { x: -COLUMN_WIDTH * entry.column, y: nextY[entry.column] ?? 0 };
    nextY[entry.column] = entry.position.y + (owner.kind === 'Property' ? 50 : ROW_HEIGHT);
  }
  return { nodes, edges };
}

function serializeNode({ kind, fields: { item, group, ...fields } }, { position }) {
  return {
    m_Type: `${NAMESPACE}.${kind}Node`,
    m_Name: kind.replaceAll(/(?<=[a-z])(?=[A-Z\d])/g, ' '),
    m_DrawState: { m_Expanded: true, m_Position: { serializedVersion: '2', ...position } },
    ...fields,
  };
}

function getItemKey({ m_Type }) {
  return /Keyword/.test(m_Type) ? 'Keyword' : /Dropdown/.test(m_Type) ? 'Dropdown' : 'Property';
}

function writeObjects(roots, createFields, notes = []) {
  const objects = new Map();
  const add = (name, object) => {
    objects.set(name, { m_SGVersion: 0, m_ObjectId: createGuid(name), ...object });
    return { m_Id: objects.get(name).m_ObjectId };
  };
  const { nodes, edges } = collectNodes(roots);
  const lists = { Property: new Map(), Keyword: new Map(), Dropdown: new Map(), Group: new Map() };
  const addListed = (list, name, object) => {
    lists[list].set(name, add(`${list} ${name}`, object));
    return { [`m_${list}`]: lists[list].get(name) };
  };
  for (const [owner, entry] of nodes) {
    const { item, group } = owner.fields;
    add(entry.id, {
      ...serializeNode(owner, entry),
      m_ObjectId: entry.id,
      m_Slots: owner.slots.map((slot, index) => add(`${entry.id} ${index}`, serializeSlot(slot))),
      ...(item && addListed(getItemKey(item), item.m_Name, item)),
      ...(group && addListed('Group', group, { m_Type: `${NAMESPACE}.GroupData`, m_Title: group })),
    });
  }
  const refer = (owner) => ({ m_Id: nodes.get(owner).id });
  const graph = {
    m_SGVersion: 3,
    m_Type: `${NAMESPACE}.GraphData`,
    m_ObjectId: createGuid('graph'),
    m_Properties: [...lists.Property.values()],
    m_Keywords: [...lists.Keyword.values()],
    m_Dropdowns: [...lists.Dropdown.values()],
    m_GroupDatas: [...lists.Group.values()],
    m_StickyNoteDatas: notes.map(({ title, content, near }) => {
      const { x, y } = nodes.get(near.owner).position;
      const m_Position = { x, y: y - 130, width: 200, height: 100 };
      const m_Type = `${NAMESPACE}.StickyNoteData`;
      return add(`note ${title}`, { m_Type, m_Title: title, m_Content: content, m_Position });
    }),
    m_Nodes: [...nodes.keys()].map(refer),
    m_Edges: edges.map(([from, output, to, input]) => ({
      m_OutputSlot: { m_Node: refer(from), m_SlotId: output.id },
      m_InputSlot: { m_Node: refer(to), m_SlotId: input.id },
    })),
    m_Path: 'Shader Graphs',
    ...createFields(refer, add),
  };
  return [graph, ...objects.values()].map((each) => `${JSON.stringify(each)}\n`).join('\n');
}

function createBlock(name, value) {
  // Any other name is that of a custom interpolator.
  const isVertex = name === 'Position' || !(name in BLOCKS);
  const context = isVertex ? 'VertexDescription' : 'SurfaceDescription';
  const { owner } = node('Block', `${name}:${BLOCKS[name]?.[0] ?? '4'}`, [value], {
    m_Name: `${context}.${name}`,
    m_SerializedDescriptor: `${context}.${name}${name in BLOCKS ? '' : '#4'}`,
  });
  return { ...owner, isVertex };
}

/** `blocks` maps descriptors to inputs. `options` are the fields of the target. */
export function writeGraph(blocks, settings = {}) {
  const { pipeline = 'Universal', material = 'Unlit', options, materialOptions, notes } = settings;
  const roots = Object.entries(blocks).map(([name, value]) => createBlock(name, value));
  const namespace = `UnityEditor.Rendering.${pipeline === 'HD' ? 'HighDefinition' : pipeline}.ShaderGraph`;
  const createFields = (refer, add) => {
    const createContext = (isVertex, y) => ({
      m_Position: { x: 0, y },
      m_Blocks: roots.filter((root) => root.isVertex === isVertex).map(refer),
    });
    const m_ActiveSubTarget = add('material', {
      m_Type: `${namespace}.${pipeline}${material}SubTarget`,
      ...materialOptions,
    });
    const m_Type = `${namespace}.${pipeline}Target`;
    return {
      m_VertexContext: createContext(true, 0),
      m_FragmentContext: createContext(false, 200),
      m_ActiveTargets: [add('target', { m_SGVersion: 1, m_Type, m_ActiveSubTarget, ...options })],
    };
  };
  return writeObjects(roots, createFields, notes);
}

/** `signature` has the inputs of the output node. */
export function writeSubgraph(signature, inputs) {
  const { owner } = node('SubGraphOutput', signature, inputs);
  return writeObjects([owner], (refer) => ({ m_OutputNode: refer(owner) }));
}

/** The format before Shader Graph 10. `kind` is PBRMaster or UnlitMaster. */
export function writeLegacyGraph(kind, blocks, fields = {}) {
  const wrap = ({ m_Type, ...data }) => ({
    typeInfo: { fullName: m_Type },
    JSONnodeData: JSON.stringify(data),
  });
  const signature = Object.keys(blocks).map(
    (name) => `${BLOCKS[name][1]}${name}:${BLOCKS[name][0]}`,
  );
  const master = node(kind, signature.join(' '), Object.values(blocks), fields);
  const { nodes, edges } = collectNodes([master.owner]);
  const items = new Set([...nodes.keys()].flatMap(({ fields }) => fields.item ?? []));
  const refer = (owner, slot) => ({ m_SlotId: slot.id, m_NodeGUIDSerialized: nodes.get(owner).id });
  return JSON.stringify({
    m_SerializedProperties: [...items].map(wrap),
    m_SerializableNodes: [...nodes].map(([owner, entry]) =>
      wrap({
        ...serializeNode(owner, entry),
        m_GuidSerialized: entry.id,
        m_SerializableSlots: owner.slots.map((slot) => wrap(serializeSlot(slot))),
        m_PropertyGuidSerialized: owner.fields.item?.m_Guid.m_GuidSerialized,
      }),
    ),
    m_SerializableEdges: edges.map(([from, output, to, input]) =>
      wrap({ m_OutputSlot: refer(from, output), m_InputSlot: refer(to, input) }),
    ),
  });
}

// Nodes that many graphs use.

export const multiply = (a, b, fields) => node('Multiply', 'A:d B:d >Out:d', [a, b], fields);
export const add = (a, b, fields) => node('Add', 'A B >Out', [a, b], fields);
export const uv = () => node('UV', '>Out:4');
export const time = () => node('Time', '>Time:1 >SineTime:1 >CosineTime:1 >DeltaTime:1 >Smooth:1');
export const split = (value) => node('Split', 'In >R:1 >G:1 >B:1 >A:1', [value]);

/** A Float or Vector node, so that a dynamic input has that type. */
export function constant(value) {
  const components = [value].flat();
  const inputs = components.map((_, index) => `${index + 1}${'XYZW'[index]}:1`).join(' ');
  return node(`Vector${components.length}`, `${inputs} >0Out:${components.length}`, components);
}
