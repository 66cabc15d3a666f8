// The values that a Unity material stores, before they are matched with its shader's properties.
import { FormatError } from '../format-error.ts';
import {
  type Fields,
  isFields,
  Reference,
  toColor,
  toFields,
  toList,
  toNumber,
  toPairs,
  toReference,
  toText,
  toVector,
  type Value,
} from './serialized.ts';

export interface SavedTexture {
  texture: Reference | undefined;
  tiling: number[];
  offset: number[];
}

/** Unity keeps the values of a material's earlier shaders too. */
export interface SavedMaterial {
  name: string;
  shader: Reference | undefined;
  /** Of a material variant. */
  parent: Reference | undefined;
  numbers: Map<string, number>;
  vectors: Map<string, number[]>;
  textures: Map<string, SavedTexture>;
  keywords: string[];
  disabledPasses: string[];
  /** -1 for the shader's own. */
  queue: number;
}

/** A value that is not a number, as after an edit with decimal commas. */
export class PropertyError extends FormatError {
  readonly property: string;

  constructor(property: string) {
    super(`the value of ${property} must consist of numbers such as 0.5`);
    this.property = property;
  }
}

/** In a vector, the digits after a decimal comma parse as a key without a value. */
function hasOnlyNumbers(value: Value): boolean {
  if (isFields(value)) return Object.values(value).every(hasOnlyNumbers);
  return (
    value instanceof Reference || value === 'NaN' || !Number.isNaN(toNumber(value, Number.NaN))
  );
}

/** Before Unity 5.6, a key is `{ name }`. */
function readSection<T>(section: Value, convert: (value: Value) => T): Map<string, T> {
  const readPair = ([key, value]: [Value, Value]): [string, T] => {
    const name = toText(toFields(key).name ?? key);
    if (!hasOnlyNumbers(value)) throw new PropertyError(name);
    return [name, convert(value)];
  };
  return new Map(toPairs(section).map(readPair));
}

function readTexture(value: Value): SavedTexture {
  const { m_Texture, m_Scale, m_Offset } = toFields(value);
  return {
    texture: toReference(m_Texture),
    tiling: toVector(m_Scale, 'xy', [1, 1]),
    offset: toVector(m_Offset, 'xy'),
  };
}

export function readSavedMaterial(fields: Fields): SavedMaterial {
  const { m_Floats, m_Ints, m_Colors, m_TexEnvs } = toFields(fields.m_SavedProperties);
  const keywordTexts = [fields.m_ShaderKeywords, fields.m_ValidKeywords].flat().map(toText);
  return {
    name: toText(fields.m_Name),
    shader: toReference(fields.m_Shader),
    parent: toReference(fields.m_Parent),
    numbers: new Map(
      [m_Ints, m_Floats].flatMap((section) => [
        ...readSection(section, (value) => toNumber(value)),
      ]),
    ),
    vectors: readSection(m_Colors, (value) => toColor(value)),
    textures: readSection(m_TexEnvs, readTexture),
    keywords: keywordTexts.flatMap((text) => text.split(/\s+/)).filter(Boolean),
    disabledPasses: toList(fields.disabledShaderPasses).map(toText),
    queue: toNumber(fields.m_CustomRenderQueue, -1),
  };
}

/** A variant stores only the values that it overrides, but all of its keywords. */
export function inheritMaterial(variant: SavedMaterial, parent: SavedMaterial): SavedMaterial {
  return {
    ...variant,
    shader: parent.shader,
    numbers: new Map([...parent.numbers, ...variant.numbers]),
    vectors: new Map([...parent.vectors, ...variant.vectors]),
    textures: new Map([...parent.textures, ...variant.textures]),
    queue: variant.queue >= 0 ? variant.queue : parent.queue,
  };
}
