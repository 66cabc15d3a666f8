// The material inspector, built from a shader's Properties as Unity's is.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { ScriptUniform, ShaderDescription, ShaderProperty } from '../../engine/types.ts';
import { getArrayAt, getKeysAt, type JSONPath } from '../document/json-edit.ts';
import { findOverrides } from '../document/materials.ts';
import { getObjectLabel } from '../document/objects.ts';
import { computedByContent } from '../document/preset-values.ts';
import { messages } from '../i18n/i18n.ts';
import { descriptions, startChecking } from '../language/checker.ts';
import { getAttribute } from '../language/property-attributes.ts';
import { workspace } from '../state/app.ts';
import {
  activeMaterial,
  lastValidPreset,
  materialNames,
  selectedObject,
} from '../state/selection.ts';
import { type Choice, matchesQuery, SearchBox, Select } from '../widgets/controls.tsx';
import { Group, Inspector, Row, readValue, Switch } from './fields.tsx';
import { MaterialSelect, MaterialToolbar } from './material-toolbar.tsx';
import { PropertyControl, UniformControl } from './property-control.tsx';
import { getPropertyLabel, groupProperties, MAX_GROUP_SIZE } from './property-groups.ts';
import { ScriptUniformControl, ScriptUniformNote, useScriptUniforms } from './script-uniforms.tsx';

const t = messages({
  material: ['Material', '材质'],
  keywords: ['Keywords', '关键字'],
  keyword: ['Variant', '变体'],
  none: ['None', '无'],
  empty: [
    'This shader has no properties. Each line of its Properties block becomes a control here.',
    '此着色器没有属性。Properties 块中的每一行都会在这里生成一个控件。',
  ],
  search: ['Search {count} properties', '搜索 {count} 个属性'],
  matches: ['Showing {shown} of {count} matches.', '显示 {count} 个匹配项中的 {shown} 个。'],
  otherValues: ['Values not in Properties', 'Properties 之外的值'],
  setBy: ['For {object}. Each object sets its own.', '用于 {object}。每个物体各自设置此值。'],
  override: ['{label} of {object}', '{object} 的 {label}'],
  moreOverrides: [
    'Overrides on {count} more objects: see Scene.',
    '另有 {count} 个物体覆盖了此属性，见“场景”。',
  ],
});

/** With more properties than this there is a search box. */
const SEARCH_THRESHOLD = 15;
/** With more properties than this, groups start collapsed. */
const COLLAPSE_THRESHOLD = 80;
const MAX_SHOWN_OVERRIDES = 4;

/** By property name, the objects that override the selected material. The selected object is first. */
const overrides = computedByContent(() => {
  const preset = lastValidPreset.value;
  const isSelected = (index: number): number => Number(index === selectedObject.value);
  const entries = [...findOverrides(preset, activeMaterial.value ?? '')].map(
    ([name, { objects, isTotal }]) => {
      const sorted = objects.toSorted((a, b) => isSelected(b) - isSelected(a));
      return [
        name,
        {
          isTotal,
          objects: sorted.map((index) => ({ index, label: getObjectLabel(preset, index) })),
        },
      ] as const;
    },
  );
  return Object.fromEntries(entries);
});

/** The names of the values that the selected material sets. */
const valueNames = computedByContent(() =>
  getKeysAt(lastValidPreset.value, ['materials', activeMaterial.value ?? '', 'properties']),
);

/**
 * The material's control, then those of the objects that override it. If all of them do, the
 * material's value has no effect, and the first override replaces it.
 */
function Property({ material, property }: { material: string; property: ShaderProperty }): VNode {
  const { name } = property;
  const { objects = [], isTotal = false } = Object.hasOwn(overrides.value, name)
    ? overrides.value[name]
    : {};
  const owner = isTotal ? ['objects', objects[0].index] : ['materials', material];
  const others = objects.slice(isTotal ? 1 : 0);
  const hiddenCount = others.length - MAX_SHOWN_OVERRIDES;
  return (
    <div class={getAttribute(property, 'Space') ? 'property property-spaced' : 'property'}>
      <PropertyControl property={property} path={[...owner, 'properties', name]} />
      <div class="subrows">
        {isTotal && <p class="aside">{t('setBy', { object: objects[0].label })}</p>}
        {others.slice(0, MAX_SHOWN_OVERRIDES).map(({ index, label }) => (
          <PropertyControl
            key={index}
            property={property}
            label={t('override', { label: getPropertyLabel(property), object: label })}
            path={['objects', index, 'properties', name]}
          />
        ))}
        {hiddenCount > 0 && <p class="aside">{t('moreOverrides', { count: hiddenCount })}</p>}
      </div>
    </div>
  );
}

/** `keywords` is a set of which a variant has one; '' is none. */
function KeywordSetRow({ material, keywords }: { material: string; keywords: string[] }): VNode {
  const path = ['materials', material, 'keywords'];
  const enabled = getArrayAt(readValue(path), []);
  const value = keywords.find((keyword) => enabled.includes(keyword)) ?? keywords[0];
  const choose = (keyword: string): void => {
    const others = enabled.filter((other) => !keywords.includes(String(other)));
    workspace.editPreset([[path, keyword ? [...others, keyword] : others]]);
  };
  const isSwitch = keywords.length === 2 && keywords[0] === '';
  const label = isSwitch ? keywords[1] : t('keyword');
  const choices = keywords.map((keyword): Choice<string> => [keyword, keyword || t('none')]);
  return (
    <Row label={label}>
      {isSwitch ? (
        <Switch
          label={label}
          isOn={value !== ''}
          onChange={(isOn) => choose(isOn ? keywords[1] : '')}
        />
      ) : (
        <Select label={label} value={value} choices={choices} onChange={choose} />
      )}
    </Row>
  );
}

interface PropertiesProps {
  material: string;
  shader: ShaderDescription;
  isEmbedded: boolean;
}

/** Also lists the material's keywords that no other control shows, so that each can be removed. */
function Keywords({
  material,
  shader,
  isOpen,
}: PropertiesProps & { isOpen: boolean }): ComponentChildren {
  const covered = new Set([
    ...shader.materialKeywordSets.flat(),
    ...shader.properties.flatMap((it) => it.keywords),
  ]);
  const listed = getArrayAt(readValue(['materials', material, 'keywords']), []).map(String);
  const sets = [
    ...shader.materialKeywordSets,
    ...listed.filter((it) => !covered.has(it)).map((it) => ['', it]),
  ];
  if (sets.length === 0) return undefined;
  return (
    <Group title={t('keywords')} isInitiallyOpen={isOpen}>
      <div class="rows">
        <div class="property">
          {sets.map((keywords) => (
            <KeywordSetRow key={keywords.join(' ')} material={material} keywords={keywords} />
          ))}
        </div>
      </div>
    </Group>
  );
}

/** Uniforms that a script would set, and values left over from another shader. */
function OtherValues({
  material,
  shader,
  uniforms,
}: PropertiesProps & { uniforms: readonly ScriptUniform[] }): ComponentChildren {
  const known = new Set([...shader.properties, ...uniforms].map(({ name }) => name));
  const names = valueNames.value.filter((name) => !known.has(name));
  const count = uniforms.length + names.length;
  const getPath = (name: string): JSONPath => ['materials', material, 'properties', name];
  if (count === 0) return undefined;
  return (
    <Group title={t('otherValues')} isInitiallyOpen={count <= MAX_GROUP_SIZE}>
      <div class="rows">
        {uniforms.map((uniform) => (
          <ScriptUniformControl key={uniform.name} uniform={uniform} path={getPath(uniform.name)} />
        ))}
        {names.map((name) => (
          <UniformControl key={name} path={getPath(name)} />
        ))}
      </div>
    </Group>
  );
}

function Properties(props: PropertiesProps): VNode {
  const { material, shader, isEmbedded } = props;
  const [query, setQuery] = useState('');
  const uniforms = useScriptUniforms(String(readValue(['materials', material, 'shader'])), shader);
  const groups = useMemo(
    () =>
      groupProperties(
        shader.properties.filter((it) => !isEmbedded || typeof it.default !== 'string'),
      ),
    [shader, isEmbedded],
  );
  const all = groups.flatMap(({ properties }) => properties);
  const isOpen = all.length <= COLLAPSE_THRESHOLD;
  const renderRows = (properties: readonly ShaderProperty[]): VNode => (
    <div class="rows">
      {properties.map((property) => (
        <Property key={property.name} material={material} property={property} />
      ))}
    </div>
  );
  const renderMatches = (): VNode => {
    const matches = groups.flatMap((group) =>
      group.properties
        .filter((it) =>
          matchesQuery(`${group.title ?? ''} ${getPropertyLabel(it)} ${it.name}`, query),
        )
        .map((property) => ({ group, property })),
    );
    const shown = matches.slice(0, MAX_GROUP_SIZE);
    return (
      <>
        {[...Map.groupBy(shown, ({ group }) => group)].map(([{ title, properties }, items]) => {
          const rows = renderRows(items.map(({ property }) => property));
          return title === undefined ? (
            rows
          ) : (
            <Group key={`match ${properties[0].name}`} title={title}>
              {rows}
            </Group>
          );
        })}
        <p class="aside">{t('matches', { shown: shown.length, count: matches.length })}</p>
      </>
    );
  };
  const renderGroups = (): VNode => (
    <>
      {groups.map(({ title, properties }) =>
        title === undefined ? (
          renderRows(properties)
        ) : (
          <Group
            key={properties[0].name}
            title={title}
            count={isOpen ? undefined : properties.length}
            isInitiallyOpen={isOpen}
          >
            {renderRows(properties)}
          </Group>
        ),
      )}
      {all.length + uniforms.length + shader.materialKeywordSets.length === 0 && (
        <p class="aside">{t('empty')}</p>
      )}
      <Keywords {...props} isOpen={isOpen} />
      {!isEmbedded && <OtherValues {...props} uniforms={uniforms} />}
    </>
  );
  const hasSearch = all.length > SEARCH_THRESHOLD;
  return (
    <>
      {!isEmbedded && (
        <ScriptUniformNote
          uniforms={uniforms.filter(({ name }) => !valueNames.value.includes(name))}
        />
      )}
      {hasSearch && (
        <div class="toolbar">
          <SearchBox label={t('search', { count: all.length })} value={query} onInput={setQuery} />
        </div>
      )}
      {hasSearch && query.trim() !== '' ? renderMatches() : renderGroups()}
    </>
  );
}

function MaterialInspector({ isEmbedded }: { isEmbedded: boolean }): VNode {
  useEffect(startChecking, []);
  const material = activeMaterial.value;
  const shader = descriptions.value.get(String(readValue(['materials', material ?? '', 'shader'])));
  return (
    <Inspector>
      {!isEmbedded && <MaterialToolbar material={material} />}
      {isEmbedded && material !== undefined && materialNames.value.length > 1 && (
        <div class="rows inspector-head">
          <Row label={t('material')}>
            <MaterialSelect material={material} />
          </Row>
        </div>
      )}
      {shader && material !== undefined && (
        <Properties key={material} material={material} shader={shader} isEmbedded={isEmbedded} />
      )}
    </Inspector>
  );
}

export const MaterialPanel = (): VNode => <MaterialInspector isEmbedded={false} />;

export const EmbeddedControls = (): VNode => <MaterialInspector isEmbedded />;
