// The link to the scene as it is now, and a snippet that embeds it.
import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { messages } from '../i18n/i18n.ts';
import { renderLoop, workspace } from '../state/app.ts';
import { createLinkFragment } from '../viewport/link.ts';
import { Button } from '../widgets/controls.tsx';
import { Dialog, showDialog } from '../widgets/dialog.tsx';
import { Icon } from '../widgets/icons.tsx';
import { showError } from '../widgets/notices.ts';
import { downloadZip } from './download.ts';
import { ErrorCaution } from './error-caution.tsx';

const t = messages({
  title: ['Share', '分享'],
  about: [
    'The link holds the whole scene: shaders, values, files, camera, time and ripples. Nothing is uploaded.',
    '链接包含整个场景：着色器、数值、文件、相机、时间和涟漪。不会上传任何内容。',
  ],
  link: ['Link', '链接'],
  embed: ['Embed in a page', '嵌入网页'],
  copyLink: ['Copy link', '复制链接'],
  copyEmbed: ['Copy code', '复制代码'],
  copied: ['Copied', '已复制'],
  length: ['{count} characters', '{count} 个字符'],
  paused: ['Open paused', '打开时暂停'],
  controls: ['Show the sliders', '显示滑块'],
  long: [
    'Chat apps may cut off a link this long. A file is more reliable.',
    '聊天软件可能会截断这么长的链接，发送文件更可靠。',
  ],
  tooLong: [
    'This scene is too large for a link. Send it as a file.',
    '此场景太大，无法放进链接，请以文件形式发送。',
  ],
  file: ['Download a zip', '下载 zip'],
  local: [
    'This link points at this machine only. For others to open it, publish dist/site on a static host, or send a file.',
    '此链接只指向本机。要让别人打开，请将 dist/site 发布到静态主机，或改为发送文件。',
  ],
  broken: [
    'Fix the JSON in preset.json before sharing.',
    '请先修正 preset.json 中的 JSON 再分享。',
  ],
});

/** Discord's limit on a message, the lowest of the common ones. */
const CHAT_MESSAGE_LIMIT = 2000;

const isLocalHost = (): boolean =>
  /^((.+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$/.test(location.hostname);

function formatLink(fragment: string, query: (string | false)[]): string {
  const search = query.filter(Boolean).join('&');
  return `${location.origin}${location.pathname}${search && `?${search}`}${fragment}`;
}

function formatEmbedSnippet(url: string, height: number): string {
  const frame = document.createElement('iframe');
  Object.assign(frame, { src: url, title: workspace.title.peek(), width: 640, height });
  // Lets a cross-origin isolated page embed a site whose host sends no headers for that.
  frame.setAttribute('credentialless', '');
  frame.setAttribute('loading', 'lazy');
  frame.setAttribute('style', 'border: 0; max-width: 100%');
  return frame.outerHTML;
}

interface CopyFieldProps {
  label: string;
  button: string;
  text: string;
  isPrimary?: boolean;
}

function CopyField({ label, button, text, isPrimary }: CopyFieldProps): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  const copy = async (): Promise<void> => {
    field.current?.select(); // Over plain HTTP there is no clipboard, and the user copies by hand.
    if (!isSecureContext) return;
    await navigator.clipboard.writeText(text);
    setCopied(text);
  };
  const isCopied = copied === text;
  return (
    <div class="copy-field">
      <label class="field">
        {label}
        <input
          ref={field}
          type="text"
          readOnly
          value={text}
          onFocus={() => field.current?.select()}
        />
      </label>
      <Button
        variant={isPrimary ? 'primary' : 'plain'}
        icon={isCopied ? 'check' : 'copy'}
        label={isCopied ? t('copied') : button}
        onClick={copy}
      />
    </div>
  );
}

function Caution({ texts }: { texts: (string | false)[] }): ComponentChildren {
  const shown = texts.filter((text) => text !== false);
  if (shown.length === 0) return undefined;
  return (
    <div class="caution">
      <Icon name="warning" />
      <div class="stack">
        {shown.map((text) => (
          <p key={text}>{text}</p>
        ))}
        <Button icon="download" label={t('file')} onClick={downloadZip} />
      </div>
    </div>
  );
}

function Links({ fragment }: { fragment: string }): VNode {
  const [isPaused, setPaused] = useState(!renderLoop.isPlaying.peek());
  const [hasControls, setControls] = useState(false);
  const link = formatLink(fragment, [isPaused && 'paused']);
  const embedded = formatLink(fragment, [
    hasControls ? 'embed=controls' : 'embed',
    isPaused && 'paused',
  ]);
  return (
    <>
      <p>{t('about')}</p>
      <CopyField label={t('link')} button={t('copyLink')} text={link} isPrimary />
      <div class="option-row">
        <label class="check">
          <input type="checkbox" checked={isPaused} onChange={() => setPaused(!isPaused)} />
          {t('paused')}
        </label>
        <span class="aside">{t('length', { count: link.length.toLocaleString('en') })}</span>
      </div>
      <CopyField
        label={t('embed')}
        button={t('copyEmbed')}
        text={formatEmbedSnippet(embedded, hasControls ? 540 : 360)}
      />
      <label class="check">
        <input type="checkbox" checked={hasControls} onChange={() => setControls(!hasControls)} />
        {t('controls')}
      </label>
      <Caution
        texts={[link.length > CHAT_MESSAGE_LIMIT && t('long'), isLocalHost() && t('local')]}
      />
    </>
  );
}

export async function showShare(): Promise<void> {
  if (!workspace.preset.peek()) return showError(t('broken'));
  const fragment = await createLinkFragment();
  showDialog(
    <Dialog title={t('title')}>
      <ErrorCaution />
      {fragment ? <Links fragment={fragment} /> : <Caution texts={[t('tooLong')]} />}
    </Dialog>,
  );
}
