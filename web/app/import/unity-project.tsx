// Opens a Unity project, and lists its scenes, prefabs and materials with thumbnails.
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Queue } from '../../engine/queue.ts';
import { getDirectory, getExtension, getFileName, getStem } from '../../import/paths.ts';
import { PRESET_FILE } from '../document/project.ts';
import { asProjectFile } from '../document/serialization.ts';
import { formatMessage, loadCatalogue } from '../i18n/diagnostics.ts';
import { messages } from '../i18n/i18n.ts';
import { openNewProject } from '../navigation/navigation.ts';
import { toPng } from '../util/images.ts';
import { Tabs } from '../widgets/controls.tsx';
import { closeDialog, Dialog, showDialog } from '../widgets/dialog.tsx';
import { Logo } from '../widgets/icons.tsx';
import { dismissNotice, type Notice, runAndReport, showNotice } from '../widgets/notices.ts';
import { useImageUrl } from '../widgets/pixel-image.tsx';
import { EngineClient } from '../worker/engine-client.ts';
import type { UnitySource } from '../worker/unity-requests.ts';

const t = messages({
  title: ['Unity project: {name}', 'Unity 项目：{name}'],
  kind: ['Kind of asset', '资源类型'],
  unity: ['Scenes ({count})', '场景（{count}）'],
  prefab: ['Prefabs ({count})', '预制件（{count}）'],
  mat: ['Materials ({count})', '材质（{count}）'],
  search: ['Search by name, directory or shader', '按名称、目录或着色器搜索'],
  opening: ['Opening…', '正在打开…'],
  importing: ['Opening {name}…', '正在打开 {name}…'],
  opened: ['Opened {name}.', '已打开 {name}。'],
  omitted: ['Opened {name}. These are not reproduced:', '已打开 {name}。以下内容未被还原：'],
  others: ['Open another', '打开其他'],
});

const KINDS = ['unity', 'prefab', 'mat'] as const;
const THUMBNAIL = { width: 320, height: 180 };

interface OpenProject {
  name: string;
  paths: string[];
  /** A worker of its own, since an import replaces its engine's scene. */
  client: EngineClient;
  thumbnails: Map<string, Blob>;
}

let current: OpenProject | undefined;
/** Its button lists `current`, so it must not outlive that project. */
let reportNotice: Notice | undefined;
/** Thumbnails wait here and not in the worker, so that opening an asset overtakes them. */
const thumbnailQueue = new Queue();

async function openAsset({ client, paths }: OpenProject, path: string): Promise<void> {
  const { project, diagnostics } = await client.request('importUnityAsset', path);
  const others = [...project.files].filter(([name]) => name !== PRESET_FILE);
  const files = new Map(others.map(([name, content]) => [name, asProjectFile(name, content)]));
  await loadCatalogue();
  closeDialog();
  if (!(await openNewProject({ preset: String(project.files.get(PRESET_FILE)), files }))) return;
  const details = diagnostics.flatMap(({ notes = [] }) =>
    notes.map((note) => ({ text: formatMessage(note) })),
  );
  reportNotice = {
    text: t(details.length > 0 ? 'omitted' : 'opened', { name: getFileName(path) }),
    details: details.length > 0 ? details : undefined,
    isPersistent: details.length > 0 || paths.length > 1,
    action: paths.length > 1 ? { label: t('others'), run: showUnityProject } : undefined,
  };
  showNotice(reportNotice);
}

async function renderThumbnail({ client, thumbnails }: OpenProject, path: string): Promise<Blob> {
  const image =
    thumbnails.get(path) ??
    (await toPng(await client.request('renderUnityAsset', path, THUMBNAIL)));
  thumbnails.set(path, image);
  return image;
}

interface AssetCardProps {
  project: OpenProject;
  path: string;
  detail: string;
}

function AssetCard({ project, path, detail }: AssetCardProps): VNode {
  const element = useRef<HTMLLIElement>(null);
  const [isVisible, setIsVisible] = useState(false);
  const [isOpening, setIsOpening] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) =>
      setIsVisible(entries.at(-1)?.isIntersecting ?? false),
    );
    observer.observe(element.current as Element);
    return () => observer.disconnect();
  }, []);
  const url = useImageUrl(
    async (signal) =>
      project.thumbnails.get(path) ??
      thumbnailQueue.add(() =>
        isVisible && !signal.aborted ? renderThumbnail(project, path) : undefined,
      ),
    [isVisible],
  );
  const open = async (): Promise<void> => {
    setIsOpening(true);
    await runAndReport(() => openAsset(project, path));
    setIsOpening(false);
  };
  return (
    <li class="card" ref={element}>
      <button type="button" class="card-button" disabled={isOpening} onClick={open}>
        <span class="card-image">{url ? <img src={url} alt="" /> : <Logo />}</span>
        <strong>{getStem(path)}</strong>
        <span class="card-detail">{isOpening ? t('opening') : detail}</span>
      </button>
    </li>
  );
}

function ProjectDialog({ project }: { project: OpenProject }): VNode {
  const pathsByKind = Map.groupBy(project.paths, getExtension);
  const kinds = KINDS.filter((each) => pathsByKind.has(each));
  const [kind, setKind] = useState<string>(kinds[0]);
  const [query, setQuery] = useState('');
  const [shaders, setShaders] = useState<Map<string, string>>();
  useEffect(() => {
    if (kind === 'mat' && !shaders)
      void runAndReport(async () =>
        setShaders(await project.client.request('listMaterialShaders')),
      );
  }, [kind]);
  const words = query.toLowerCase().split(/\s+/);
  const isMatch = (path: string): boolean =>
    words.every((word) => `${path} ${shaders?.get(path) ?? ''}`.toLowerCase().includes(word));
  const getDetail = (path: string): string =>
    getFileName(shaders?.get(path) ?? '') || getDirectory(path);
  const tabs = kinds.map((id) => ({
    id,
    label: t(id, { count: pathsByKind.get(id)?.length ?? 0 }),
  }));
  return (
    <Dialog title={t('title', { name: project.name })} isWide>
      <Tabs label={t('kind')} tabs={tabs} selected={kind} onSelect={setKind} />
      <input
        type="search"
        class="card-search"
        aria-label={t('search')}
        placeholder={t('search')}
        onInput={({ currentTarget }) => setQuery(currentTarget.value)}
      />
      <ul class="cards">
        {pathsByKind
          .get(kind)
          ?.filter(isMatch)
          .map((path) => (
            <AssetCard key={path} project={project} path={path} detail={getDetail(path)} />
          ))}
      </ul>
    </Dialog>
  );
}

/** Shows the project that was opened last. */
export function showUnityProject(): void {
  if (current) showDialog(<ProjectDialog project={current} />);
}

async function loadProject(source: UnitySource, name: string): Promise<boolean> {
  const client = new EngineClient();
  let paths: string[] = [];
  try {
    paths = await client.request('openUnityProject', source);
  } finally {
    if (paths.length === 0) client.terminate();
  }
  if (paths.length === 0) return false;
  if (reportNotice) dismissNotice(reportNotice);
  current?.client.terminate();
  current = { name, paths, client, thumbnails: new Map() };
  await client.useSoftware();
  const scenes = paths.filter((path) => getExtension(path) === 'unity');
  const candidates = scenes.length > 0 ? scenes : paths;
  if (candidates.length === 1) await openAsset(current, candidates[0]);
  else showUnityProject();
  return true;
}

/** Opens a project's only scene, or else lists its assets. Returns false if `source` has none. */
export async function openUnityProject(source: UnitySource): Promise<boolean> {
  const name = source instanceof File ? source.name : ([...source.keys()][0] ?? '').split('/')[0];
  const progress = { text: t('importing', { name }), isPersistent: true };
  showNotice(progress);
  try {
    return await loadProject(source, name);
  } finally {
    dismissNotice(progress);
  }
}
