// Starting points for a new shader.

import type { VNode } from 'preact';
import { type Message, messages, translate } from '../i18n/i18n.ts';
import { createStarterProject } from '../language/checker.ts';
import { openNewProject } from '../navigation/navigation.ts';
import { closeDialog, Dialog, showDialog } from '../widgets/dialog.tsx';
import { runAndReport } from '../widgets/notices.ts';

const t = messages({ title: ['New shader', '新建着色器'] });

const sources = import.meta.glob<string>('../templates/*.shader', {
  query: '?raw',
  import: 'default',
  eager: true,
});

const TEMPLATES: readonly { file: string; title: Message; about: Message }[] = [
  {
    file: 'unlit.shader',
    title: ['Unlit', '无光照'],
    about: [
      'A texture and a tint: the smallest shader that is useful.',
      '一张纹理加一个色调：最简单的实用着色器。',
    ],
  },
  {
    file: 'lit.shader',
    title: ['Lit', '光照'],
    about: [
      'Diffuse light, a highlight and shadows, written out by hand.',
      '手写的漫反射、高光和阴影。',
    ],
  },
  {
    file: 'surface.shader',
    title: ['Surface shader', '表面着色器'],
    about: [
      'Describe the surface, and Standard lighting does the rest.',
      '只需描述表面，其余交给 Standard 光照。',
    ],
  },
  {
    file: 'ripples.shader',
    title: ['Ripples', '涟漪'],
    about: ['A surface that responds to your clicks.', '会回应点击的表面。'],
  },
  {
    file: 'geometry.shader',
    title: ['Geometry shader', '几何着色器'],
    about: ['Replaces each triangle with a spike.', '把每个三角形替换为一个尖刺。'],
  },
  {
    file: 'urp.shader',
    title: ['URP', 'URP'],
    about: ['A lit pass for the Universal Render Pipeline.', '用于通用渲染管线的光照 Pass。'],
  },
  {
    file: 'image-effect.shader',
    title: ['Image effect', '屏幕后处理'],
    about: [
      'Works on the finished image, as Graphics.Blit does.',
      '像 Graphics.Blit 一样处理已完成的画面。',
    ],
  },
];

async function openTemplate(file: string): Promise<void> {
  closeDialog();
  await openNewProject(
    await createStarterProject(file, new Map([[file, sources[`../templates/${file}`]]])),
  );
}

function Templates(): VNode {
  return (
    <Dialog title={t('title')}>
      <div class="choices">
        {TEMPLATES.map(({ file, title, about }) => (
          <button
            key={file}
            type="button"
            class="choice"
            onClick={() => runAndReport(() => openTemplate(file))}
          >
            <strong>{translate(title)}</strong>
            <span>{translate(about)}</span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}

export const showTemplates = (): void => showDialog(<Templates />);
