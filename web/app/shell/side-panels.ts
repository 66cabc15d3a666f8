// The tabs under the viewport. Each panel's module is imported when it is first opened.
import type { Message } from '../i18n/i18n.ts';
import { DEBUGGER_PANEL, FILES_PANEL } from '../state/selection.ts';
import type { ComponentLoader } from '../widgets/controls.tsx';
import type { IconName } from '../widgets/icons.tsx';

export interface SidePanel {
  readonly id: string;
  readonly icon: IconName;
  readonly label: Message;
  readonly load: ComponentLoader;
}

export const SIDE_PANELS: readonly SidePanel[] = [
  {
    id: 'material',
    icon: 'sliders',
    label: ['Material', '材质'],
    load: async () => (await import('../inspector/material-panel.tsx')).MaterialPanel,
  },
  {
    id: 'scene',
    icon: 'cube',
    label: ['Scene', '场景'],
    load: async () => (await import('../inspector/scene-panel.tsx')).ScenePanel,
  },
  {
    id: FILES_PANEL,
    icon: 'folder',
    label: ['Files', '文件'],
    load: async () => (await import('../files/file-panel.tsx')).FilePanel,
  },
  {
    id: DEBUGGER_PANEL,
    icon: 'target',
    label: ['Debugger', '调试器'],
    load: async () => (await import('../debugger/panel.tsx')).DebuggerPanel,
  },
];
