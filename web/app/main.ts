// Starts the page. The core is already on its way when this runs; the playground, or the much smaller
// embed, loads beside it.

import { language } from './i18n/i18n.ts';
import { options } from './state/app.ts';
import { theme } from './widgets/theme.ts';
import './widgets/base.css';
import './viewport/viewport.css';

const { documentElement } = document;
language.subscribe((code) =>
  documentElement.setAttribute('lang', code === 'zh' ? 'zh-Hans' : 'en'),
);
theme.subscribe((name) => documentElement.setAttribute('data-theme', name));

const page = options.embed ? import('./embed/embed.tsx') : import('./shell/playground.tsx');
void page.then(({ start }) => start(document.getElementById('app') as HTMLElement));
