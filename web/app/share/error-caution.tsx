// Tells the user that what they are about to share or export has an error.
import type { ComponentChildren } from 'preact';
import { formatMessage } from '../i18n/diagnostics.ts';
import { messages } from '../i18n/i18n.ts';
import { diagnostics } from '../language/checker.ts';
import { renderLoop } from '../state/app.ts';
import { Icon } from '../widgets/icons.tsx';

const t = messages({
  source: ['This includes an error:', '其中包含错误：'],
  lastGood: [
    'There is an error, so this exports the last version that drew:',
    '当前有错误，因此导出的是上一个能够绘制的版本：',
  ],
});

/** With `isImage`, the output is drawn from the last good project, and not made of the source. */
export function ErrorCaution({ isImage = false }: { isImage?: boolean }): ComponentChildren {
  const failure = renderLoop.failure.value?.errors[0];
  const error = failure ?? diagnostics.value.find(({ severity }) => severity === 'error');
  if (!error || (isImage && !failure)) return undefined;
  return (
    <div class="caution" role="alert">
      <Icon name="warning" />
      <p>
        {`${t(isImage && renderLoop.scene ? 'lastGood' : 'source')} ${error.file}:${error.line}: ${formatMessage(error)}`}
      </p>
    </div>
  );
}
