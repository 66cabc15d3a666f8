// Exports the project as a .unitypackage.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatMessage, loadCatalogue } from '../i18n/diagnostics.ts';
import { messages } from '../i18n/i18n.ts';
import { workspace } from '../state/app.ts';
import { Button } from '../widgets/controls.tsx';
import { runAndReport } from '../widgets/notices.ts';
import { EngineClient } from '../worker/engine-client.ts';
import { download } from './download.ts';

const t = messages({
  about: [
    'The shaders, materials, textures, meshes and a scene. In Unity, choose Assets > Import Package > Custom Package.',
    '包含着色器、材质、纹理、网格和场景。在 Unity 中选择 Assets > Import Package > Custom Package。',
  ],
  download: ['Download', '下载'],
  omitted: ['The package does not reproduce these:', '资源包中未包含以下内容：'],
});

/** Returns a line for each thing that the package leaves out. */
async function downloadPackage(): Promise<string[]> {
  const client = new EngineClient().setProject(workspace.project.peek());
  try {
    const { bytes, diagnostics } = await client.request('exportUnityPackage');
    download(new Blob([bytes]), 'unitypackage');
    await loadCatalogue();
    return diagnostics.flatMap(({ notes = [] }) => notes.map(formatMessage));
  } finally {
    client.terminate();
  }
}

export function UnityExport(): VNode {
  const [omissions, setOmissions] = useState<string[]>([]);
  const start = (): Promise<void> =>
    runAndReport(async () => setOmissions(await downloadPackage()));
  return (
    <>
      <p>{t('about')}</p>
      {omissions.length > 0 && (
        <div role="status">
          <p>{t('omitted')}</p>
          <ul class="omissions">
            {omissions.map((text) => (
              <li key={text}>{text}</li>
            ))}
          </ul>
        </div>
      )}
      <div class="dialog-actions">
        <Button variant="primary" label={t('download')} onClick={start} />
      </div>
    </>
  );
}
