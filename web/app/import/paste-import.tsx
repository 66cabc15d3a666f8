// Handles pastes. In the editor a paste is only an edit of the open file, with at most an offer to
// open it as a new project. Elsewhere it opens a new project, and never changes the open one.

import { batch } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { TextRange } from '../../engine/source-types.ts';
import { parseJson } from '../document/json-edit.ts';
import {
  isShaderFile,
  isSourceFile,
  listTextFiles,
  type Project,
  readText,
  toFileStem,
  withFile,
} from '../document/project.ts';
import { unpackProject } from '../document/serialization.ts';
import { messages } from '../i18n/i18n.ts';
import {
  createStarterProject,
  describeShader,
  getLanguageClient,
  getSymbols,
  outlineSource,
} from '../language/checker.ts';
import { autosave, deleteDraft, navigateTo, openNewProject } from '../navigation/navigation.ts';
import {
  computeFunctionReplacement,
  type FunctionReplacement,
} from '../paste/function-replacement.ts';
import { type Paste, type PastedShader, parsePaste } from '../paste/paste-parser.ts';
import { workspace } from '../state/app.ts';
import { selectedFile } from '../state/selection.ts';
import { Button } from '../widgets/controls.tsx';
import { closeDialog, Dialog, showDialog } from '../widgets/dialog.tsx';
import { type Notice, runAndReport, showNotice } from '../widgets/notices.ts';

const t = messages({
  opened: ['Opened “{name}” as a new project.', '已将“{name}”作为新项目打开。'],
  keepScene: ['Use it in the previous scene', '改为用在之前的场景中'],
  pasted: ['Pasted into {file}.', '已粘贴到 {file}。'],
  openAsNew: ['Open as a new project', '改为作为新项目打开'],
  several: ['Which shader?', '要使用哪个着色器？'],
  severalText: ['What you pasted holds {count} shaders.', '粘贴的内容包含 {count} 个着色器。'],
  lines: ['{count} lines', '{count} 行'],
  replaceTitle: ['Replace {names}?', '要替换 {names} 吗？'],
  replaceText: [
    'You pasted code without a shader around it, and {file} already has {names}.',
    '你粘贴的代码不是完整的着色器，而 {file} 中已经有 {names}。',
  ],
  declare: ['Declare what is missing, as properties: {names}', '将缺少的变量声明为属性：{names}'],
  replace: ['Replace', '替换'],
  undo: ['Undo the paste', '撤销粘贴'],
  alreadyDefined: ['{file} already has {names}.', '{file} 中已经有 {names}。'],
  willDeclare: [
    'Replacing also declares, as properties: {names}',
    '替换时还会将以下变量声明为属性：{names}',
  ],
  undeclared: ['These can be declared as properties: {names}', '以下变量可以声明为属性：{names}'],
  declareButton: ['Declare', '声明'],
  compute: [
    'That is a compute shader, not a ShaderLab shader.',
    '这是计算着色器，不是 ShaderLab 着色器。',
  ],
  material: [
    'That is a Unity material, not a shader. Drop the .mat file on the page instead.',
    '这是 Unity 材质，不是着色器。请改为将 .mat 文件拖入页面。',
  ],
  csharp: [
    'That is a C# script, not a shader. Shaderpond runs no scripts: a preset’s “keys” animate values, and a click sets _HitX and the related uniforms.',
    '这是 C# 脚本，不是着色器。Shaderpond 不运行脚本：预设中的“keys”可以为数值添加动画，点击画面会设置 _HitX 等变量。',
  ],
  shaderGraph: [
    'That is Shader Graph data, not shader code. To open a graph, drop its .shadergraph file on the page.',
    '这是 Shader Graph 数据，不是着色器代码。要打开图，请将 .shadergraph 文件拖到页面上。',
  ],
  glsl: [
    'That is GLSL, as Shadertoy uses. Shaderpond runs Unity shaders, which start with Shader "Name" and are written in HLSL.',
    '这是 Shadertoy 等使用的 GLSL 代码。Shaderpond 运行 Unity 着色器：以 Shader "名称" 开头，用 HLSL 编写。',
  ],
  noShader: [
    'There is no shader in what you pasted. One starts with Shader "Name" {.',
    '粘贴的内容中没有着色器。着色器以 Shader "名称" { 开头。',
  ],
});

/** A paste that the editor has inserted in place of `from` to `to`, in `file` of `before`. */
export interface EditorPaste {
  readonly file: string;
  readonly before: Project;
  readonly from: number;
  readonly to: number;
  readonly text: string;
  /** Whether `before` was saved as a draft. */
  readonly hadDraft: boolean;
}

/** Opens `shader` on a starter preset, with the open project's files that it includes. */
async function openShader(file: string, shader: PastedShader): Promise<void> {
  const previous = workspace.project.peek();
  // Relative includes resolve only from the directory of the file that was being edited.
  const directory = file.slice(0, file.lastIndexOf('/') + 1);
  const baseName = `${toFileStem(shader.name)}.shader`;
  const description = await describeShader(
    withFile(previous, directory + baseName, shader.text),
    directory + baseName,
  );
  const includes = [...previous.files].filter(([it]) => description?.includes.includes(it));
  const name = includes.length > 0 ? directory + baseName : baseName;
  const project = await createStarterProject(name, new Map(includes).set(name, shader.text));
  if (!(await openNewProject(project))) return;
  const run = (): Promise<boolean> => {
    const text = readText(workspace.project.peek(), name) ?? shader.text;
    return openNewProject(withFile(previous, file, text));
  };
  const action = isShaderFile(file) ? { label: t('keepScene'), run } : undefined;
  showNotice({ text: t('opened', { name: shader.name }), action });
}

interface ShaderChoiceProps {
  shaders: readonly PastedShader[];
  onChoose(shader: PastedShader): unknown;
}

function ShaderChoice({ shaders, onChoose }: ShaderChoiceProps): VNode {
  const choose = (shader: PastedShader): void => {
    closeDialog();
    void runAndReport(() => onChoose(shader));
  };
  return (
    <Dialog title={t('several')}>
      <p>{t('severalText', { count: shaders.length })}</p>
      <div class="choices">
        {shaders.map((shader, index) => (
          <button key={shader} type="button" class="choice" onClick={() => choose(shader)}>
            <strong>{`${index + 1}. ${shader.name}`}</strong>
            <span>
              {[
                t('lines', { count: shader.text.split('\n').length - 1 }),
                shader.propertyNames.join(', '),
              ]
                .filter(Boolean)
                .join(' · ')}
            </span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}

function chooseShader(
  shaders: readonly PastedShader[],
  onChoose: ShaderChoiceProps['onChoose'],
): void {
  if (shaders.length > 1) showDialog(<ShaderChoice shaders={shaders} onChoose={onChoose} />);
  else void runAndReport(() => onChoose(shaders[0]));
}

interface ReplacementDialogProps {
  replacement: FunctionReplacement;
  file: string;
}

const formatFunctionNames = ({ names }: FunctionReplacement): string =>
  names.map((name) => `${name}()`).join(', ');

const formatUniformNames = ({ uniforms }: FunctionReplacement): string =>
  uniforms.map(({ name }) => name).join(', ');

function ReplacementDialog({ replacement, file }: ReplacementDialogProps): VNode {
  const [declares, setDeclares] = useState(true);
  const names = formatFunctionNames(replacement);
  const replace = (): void => {
    closeDialog();
    workspace.edit(withFile(workspace.project.peek(), file, replacement.apply(declares)));
  };
  return (
    <Dialog title={t('replaceTitle', { names })}>
      <p>{t('replaceText', { file, names })}</p>
      {replacement.uniforms.length > 0 && (
        <label class="check">
          <input type="checkbox" checked={declares} onChange={() => setDeclares(!declares)} />
          {t('declare', { names: formatUniformNames(replacement) })}
        </label>
      )}
      <div class="dialog-actions">
        <Button variant="primary" label={t('replace')} onClick={replace} />
      </div>
    </Dialog>
  );
}

/** Undefined if `file` of `project` has no function of a pasted name. */
async function computeReplacement(
  project: Project,
  file: string,
  paste: Paste,
  cursor: number,
): Promise<FunctionReplacement | undefined> {
  const text = readText(project, file);
  if (paste.kind !== 'functions' || text === undefined || !isSourceFile(file)) return undefined;
  const [outline, symbols] = await Promise.all([outlineSource(text), getSymbols(project, file)]);
  const external = symbols.filter((it) => it.file !== file || it.kind === 'macro');
  const externalNames = new Set(external.map(({ name }) => name));
  return computeFunctionReplacement({ text, outline }, paste, cursor, externalNames);
}

/** Shows a notice until the project next changes. */
function showOffer(text: string, action?: Notice['action']): void {
  const project = workspace.project.peek();
  const isActive = (): boolean => workspace.project.value === project;
  showNotice({ text, isPersistent: true, isActive, action });
}

/** Replaces the last undo step, which must be the paste, with one that gives `file` this text. */
function amendPaste({ file, before }: EditorPaste, text: string): void {
  if (text === readText(workspace.project.peek(), file)) return;
  batch(() => {
    workspace.undo();
    workspace.edit(withFile(before, file, text));
  });
}

/** Offers to undo the paste and open one of `shaders` as a new project instead. */
function offerNewProject(file: string, shaders: readonly PastedShader[], hadDraft: boolean): void {
  const openInstead = async (shader: PastedShader): Promise<void> => {
    workspace.undo();
    const id = autosave.draftId.peek();
    // The draft would be an unchanged copy of an example or a link.
    if (id && !hadDraft) await deleteDraft(id);
    await openShader(file, shader);
  };
  const run = (): void => chooseShader(shaders, openInstead);
  showOffer(t('pasted', { file }), { label: t('openAsNew'), run });
}

function offerReplacement(edit: EditorPaste, replacement: FunctionReplacement): void {
  const { file, from, to } = edit;
  const { replaced, uniforms } = replacement;
  const names = formatUniformNames(replacement);
  const run = (): void => amendPaste(edit, replacement.apply(true));
  if (replaced.some((it) => it.from < from || to < it.to)) {
    const texts = [t('alreadyDefined', { file, names: formatFunctionNames(replacement) })];
    if (uniforms.length > 0) texts.push(t('willDeclare', { names }));
    showOffer(texts.join(' '), { label: t('replace'), run });
  } else if (uniforms.length > 0 && overwritesOnly(edit, replaced)) {
    showOffer(t('undeclared', { names }), { label: t('declareButton'), run });
  }
}

/** Whether the selection held nothing but `ranges`, so that replacing them deletes the same code. */
function overwritesOnly(
  { before, file, from, to }: EditorPaste,
  ranges: readonly TextRange[],
): boolean {
  const source = readText(before, file) ?? '';
  const countCode = (range: TextRange): number =>
    source.slice(range.from, range.to).replace(/\s/g, '').length;
  const total = ranges.reduce((sum, range) => sum + countCode(range), 0);
  return total > 0 && total === countCode({ from, to });
}

/** Repairs what a web page did to the pasted code, and makes any offer. A later edit cancels both. */
export async function handleEditorPaste(edit: EditorPaste): Promise<void> {
  const { file, before, from, to, hadDraft } = edit;
  const after = workspace.project.peek();
  const source = readText(before, file) ?? '';
  const [prefix, suffix] = [source.slice(0, from), source.slice(to)];
  const client = getLanguageClient(before);
  const context = await client.request('completionContext', source, from, !isShaderFile(file));
  const paste = await parsePaste(edit.text, outlineSource);
  const replacement = await computeReplacement(before, file, paste, from);
  const isInLiteral = context.kind === 'literal' || context.kind === 'includePath';
  if (workspace.project.peek() !== after) return;

  if (paste.kind === 'shaders' && isShaderFile(file) && (prefix + suffix).trim() === '') {
    // A shader that replaces a whole shader file loses the prose around it.
    chooseShader(paste.shaders, (shader) => {
      amendPaste(edit, shader.text.trim() === paste.text.trim() ? paste.text : shader.text);
      offerNewProject(file, [shader], hadDraft);
    });
    return;
  }
  if (isSourceFile(file) && !isInLiteral) amendPaste(edit, prefix + paste.text + suffix);
  if (paste.kind === 'shaders') offerNewProject(file, paste.shaders, hadDraft);
  else if (replacement) offerReplacement(edit, replacement);
  else if (
    paste.kind !== 'text' &&
    paste.kind !== 'functions' &&
    isShaderFile(file) &&
    !isInLiteral
  ) {
    showOffer(t(paste.kind), { label: t('undo'), run: () => workspace.undo() });
  }
}

export async function pasteOnPage(text: string): Promise<void> {
  const link = /^\S*(#v\d+=\S+)$/.exec(text.trim());
  if (link) return navigateTo({ kind: 'link', fragment: link[1] });
  if (parseJson(text)?.materials) return void (await openNewProject(unpackProject(text)));
  const project = workspace.project.peek();
  const file = selectedFile.peek() ?? listTextFiles(project)[0];
  const paste = await parsePaste(text, outlineSource);
  const replacement = await computeReplacement(project, file, paste, 0);
  if (paste.kind === 'shaders') chooseShader(paste.shaders, (shader) => openShader(file, shader));
  else if (project !== workspace.project.peek()) return;
  else if (replacement) showDialog(<ReplacementDialog replacement={replacement} file={file} />);
  else if (paste.kind === 'text' || paste.kind === 'functions') showNotice({ text: t('noShader') });
  else showOffer(t(paste.kind));
}
