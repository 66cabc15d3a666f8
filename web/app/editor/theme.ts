// The editor's colours, which are the page's, and CodeMirror's built-in phrases in Chinese.
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorState, type Extension } from '@codemirror/state';
import { tags } from '@lezer/highlight';
import type { Language } from '../i18n/i18n.ts';
import './editor.css';

export const highlighting = syntaxHighlighting(
  HighlightStyle.define([
    { tag: tags.comment, class: 'code-comment' },
    { tag: tags.keyword, class: 'code-keyword' },
    { tag: tags.typeName, class: 'code-type' },
    { tag: tags.string, class: 'code-string' },
    { tag: [tags.number, tags.atom, tags.bool, tags.null], class: 'code-constant' },
    { tag: tags.meta, class: 'code-directive' },
    { tag: tags.function(tags.variableName), class: 'code-call' },
    { tag: [tags.special(tags.variableName), tags.labelName], class: 'code-uniform' },
  ]),
);

const CHINESE_PHRASES = {
  Find: '查找',
  Replace: '替换',
  next: '下一个',
  previous: '上一个',
  all: '全部',
  'match case': '区分大小写',
  regexp: '正则表达式',
  'by word': '全字匹配',
  replace: '替换',
  'replace all': '全部替换',
  close: '关闭',
  'Go to line': '跳转到行',
  go: '跳转',
  Completions: '补全',
  'Fold line': '折叠',
  'Unfold line': '展开',
  'folded code': '已折叠的代码',
  unfold: '展开',
};

export const getPhrases = (language: Language): Extension =>
  language === 'zh' ? EditorState.phrases.of(CHINESE_PHRASES) : [];
