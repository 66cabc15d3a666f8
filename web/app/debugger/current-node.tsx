// The Shader Graph node that the current step belongs to.
import type { ComponentChildren } from 'preact';
import { messages } from '../i18n/i18n.ts';
import { getTranslationOfCode } from '../state/graphs.ts';
import { stepIndex, trace } from './session.ts';

const t = messages({ node: ['Node: {title}', '节点：{title}'] });

export function CurrentNode(): ComponentChildren {
  const current = trace.value?.steps[stepIndex.value];
  const lines = current && getTranslationOfCode(current.file)?.lines;
  const node = lines?.find(({ line }) => line === current?.line);
  return node && <p class="debug-node">{t('node', { title: node.title })}</p>;
}
