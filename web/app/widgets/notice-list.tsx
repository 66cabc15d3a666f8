// Shows the notices.
import type { VNode } from 'preact';
import { messages } from '../i18n/i18n.ts';
import { Button } from './controls.tsx';
import { Icon } from './icons.tsx';
import { dismissNotice, type Notice, notices } from './notices.ts';

const t = messages({ dismiss: ['Dismiss', '关闭提示'] });

function NoticeCard({ notice }: { notice: Notice }): VNode {
  const { text, details, isError, action } = notice;
  const runAction = (): unknown => {
    dismissNotice(notice);
    return action?.run();
  };
  return (
    <div class="notice" role={isError ? 'alert' : undefined}>
      {isError && <Icon name="warning" />}
      <div class="notice-body">
        <p>{text}</p>
        {details && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrollable list needs keyboard focus
          <ul tabIndex={0}>
            {details.map((detail) => (
              <li key={detail.text} data-error={detail.isError}>
                {detail.text}
              </li>
            ))}
          </ul>
        )}
      </div>
      {action && <Button label={action.label} onClick={runAction} />}
      <Button
        variant="icon"
        icon="close"
        label={t('dismiss')}
        onClick={() => dismissNotice(notice)}
      />
    </div>
  );
}

export function NoticeList(): VNode {
  return (
    <div class="notices" role="status">
      {notices.value.map((notice) => (
        <NoticeCard key={notice.text} notice={notice} />
      ))}
    </div>
  );
}
