// The list of errors and warnings under the editor.
import type { ComponentChildren, VNode } from 'preact';
import type { DiagnosticNote, Location } from '../../engine/types.ts';
import { formatMessage } from '../i18n/diagnostics.ts';
import { messages } from '../i18n/i18n.ts';
import { type VariantDiagnostic, variantReport } from '../language/variant-checker.ts';
import { revealLocation } from '../state/selection.ts';
import { Icon } from '../widgets/icons.tsx';
import { problems } from './problems.ts';
import { showVariant } from './show-variant.ts';

const t = messages({
  problems: ['Problems', '问题'],
  none: ['No problems', '没有问题'],
  error: ['Error', '错误'],
  warning: ['Warning', '警告'],
  rejected: [
    'Unity rejects this, although it is drawn here.',
    '此处仍会绘制，但 Unity 会拒绝编译。',
  ],
  showVariant: ['Show the variant {keywords}', '显示变体 {keywords}'],
  checking: ['Checking other variants…', '正在检查其他变体…'],
  checked: ['{checked} of {total} variants checked', '已检查 {total} 个变体中的 {checked} 个'],
  pasteHint: ['Paste any Unity shader to run it', '粘贴任意 Unity 着色器即可运行'],
});

function LocationLabel({ file, line, column }: Location): VNode {
  return (
    <span class="problem-location">
      <span>{file}</span>
      {`:${line}:${column}`}
    </span>
  );
}

function Note({ note }: { note: DiagnosticNote }): VNode {
  const { file, line = 1, column = 1 } = note;
  if (file === undefined) return <div class="problem-note">{formatMessage(note)}</div>;
  return (
    <button
      type="button"
      class="problem-note"
      onClick={() => revealLocation({ file, line, column })}
    >
      <span class="problem-message">{formatMessage(note)}</span>
      <LocationLabel file={file} line={line} column={column} />
    </button>
  );
}

function Problem({ problem }: { problem: VariantDiagnostic }): VNode {
  const { severity, notes = [], keywords = [], rejectedByUnity, shader } = problem;
  return (
    <li>
      <button
        type="button"
        class={`problem problem-${severity}`}
        onClick={() => revealLocation(problem)}
      >
        <Icon name={severity} />
        <span class="visually-hidden">{t(severity)}</span>
        <span class="problem-message">{formatMessage(problem)}</span>
        <LocationLabel {...problem} />
      </button>
      {notes.map((note) => (
        <Note key={note} note={note} />
      ))}
      {rejectedByUnity && <div class="problem-note">{t('rejected')}</div>}
      {shader && keywords.length > 0 && (
        <button
          type="button"
          class="problem-note problem-variant"
          onClick={() => showVariant(problem)}
        >
          {t('showVariant', { keywords: keywords.join(' ') })}
        </button>
      )}
    </li>
  );
}

function Summary(): ComponentChildren {
  const report = variantReport.value;
  if (report.status !== 'done') return t(report.status === 'checking' ? 'checking' : 'pasteHint');
  const { checked, total } = report.counts;
  return t('checked', { checked: checked.toLocaleString('en'), total: total.toLocaleString('en') });
}

export function ProblemList(): VNode {
  return (
    <section class="problems" aria-label={t('problems')} aria-live="polite">
      {problems.value.length === 0 ? (
        <p>
          <Icon name="check" />
          {t('none')}
          <span aria-live="off">
            <Summary />
          </span>
        </p>
      ) : (
        <ul>
          {problems.value.map((problem) => (
            <Problem
              key={`${problem.file}:${problem.line}:${problem.column}:${problem.message}`}
              problem={problem}
            />
          ))}
        </ul>
      )}
    </section>
  );
}
