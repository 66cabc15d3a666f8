// The interface's icons: strokes on a grid of 24.
import type { VNode } from 'preact';

const circle = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const PATHS = {
  play: 'M8 5.5v13l10.5-6.5z',
  pause: 'M8.5 6v12M15.5 6v12',
  restart: 'M6.5 6v12M18 6.5v11L10 12z',
  orbit: `${circle(12, 12, 3)}M20.5 12a8.5 8.5 0 1 1-3-6.5M18 2.5v3.5h-3.5`,
  sun: `${circle(12, 12, 3.8)}M12 3v2M12 19v2M3 12h2M19 12h2M5.6 5.6 7 7M17 17l1.4 1.4M5.6 18.4 7 17M17 7l1.4-1.4`,
  moon: 'M19.5 14.5A8 8 0 0 1 9.5 4.5a8 8 0 1 0 10 10z',
  home: 'M4 11.5 12 4.5l8 7M6.5 10v9.5h11V10',
  fullscreen: 'M4.5 9V4.5H9M15 4.5h4.5V9M19.5 15v4.5H15M9 19.5H4.5V15',
  gallery: 'M4.5 4.5h6v6h-6zM13.5 4.5h6v6h-6zM4.5 13.5h6v6h-6zM13.5 13.5h6v6h-6z',
  minus: 'M5 12h14',
  plus: 'M12 5v14M5 12h14',
  folder: 'M3.5 18.5v-13H10l2 2.5h8.5v10.5z',
  undo: 'M8.5 5 4.5 9l4 4M4.5 9h10a5 5 0 0 1 0 10H10',
  redo: 'M15.5 5l4 4-4 4M19.5 9h-10a5 5 0 0 0 0 10H14',
  link: 'M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11',
  download: 'M12 4v11M7.5 10.5 12 15l4.5-4.5M5 19.5h14',
  copy: 'M9 9h10.5v10.5H9zM15 5.5v-1H4.5V15h1',
  external: 'M13.5 4.5h6v6M19.5 4.5 11 13M17 14.5v5H4.5V7h5',
  close: 'M6.5 6.5l11 11M17.5 6.5l-11 11',
  trash: 'M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 12.5h9l1-12.5',
  edit: 'M4.5 19.5l1-4.5L16 4.5 19.5 8 9 18.5zM13.5 7l3.5 3.5',
  history: `${circle(12, 12, 8.5)}M12 7v5l3.5 2`,
  chevron: 'M9.5 6.5 15 12l-5.5 5.5',
  image: `M4 5h16v14H4zM4 16.5l5-4.5 4 3.5 2.5-2 4.5 4${circle(15.5, 9, 1.2)}`,
  file: 'M6 3.5h8l4 4v13H6zM13.5 3.5V8H18',
  check: 'M5 12.5l4.5 4.5L19 7.5',
  error: `${circle(12, 12, 8.5)}M9.2 9.2l5.6 5.6M14.8 9.2l-5.6 5.6`,
  warning: 'M12 4 3 19.5h18zM12 10v4M12 16.8v.2',
  menu: 'M4.5 7h15M4.5 12h15M4.5 17h15',
  code: 'M8.5 7.5 4 12l4.5 4.5M15.5 7.5 20 12l-4.5 4.5',
  sliders: `M4 8h7M17 8h3M4 16h3M13 16h7${circle(14, 8, 2.5)}${circle(10, 16, 2.5)}`,
  cube: 'M12 3.5l7.5 4v9l-7.5 4-7.5-4v-9zM4.5 7.5l7.5 4 7.5-4M12 11.5v9',
  globe: `${circle(12, 12, 8.5)}M3.5 12h17M12 3.5c-4.5 4.5-4.5 12.5 0 17 4.5-4.5 4.5-12.5 0-17`,
  lock: 'M6 11h12v8.5H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3',
  stepOver: `M4.5 13a7.7 7.7 0 0 1 14.5-2.5M19.5 5.5v5h-5${circle(12, 17.5, 1.5)}`,
  stepBack: `M19.5 13A7.7 7.7 0 0 0 5 10.5M4.5 5.5v5h5${circle(12, 17.5, 1.5)}`,
  stepInto: `M12 3.5v10M8 9.5l4 4 4-4${circle(12, 19, 1.5)}`,
  stepOut: `M12 13.5v-10M8 7.5l4-4 4 4${circle(12, 19, 1.5)}`,
  flame:
    'M12.5 3.5c.5 4 5.5 5.5 5.5 11a6 6 0 0 1-12 0c0-2 1-3.5 2.2-4.7.3 1.5 1 2.2 1.8 2.5-.5-3.3.3-6.5 2.5-8.8z',
  target: `${circle(12, 12, 6)}M12 3v5M12 16v5M3 12h5M16 12h5`,
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export function Logo(): VNode {
  return (
    <svg class="logo" viewBox="0 0 32 32" aria-hidden="true">
      <circle cx="16" cy="16" r="3.5" fill="currentColor" stroke="none" />
      <circle cx="16" cy="16" r="8.5" opacity="0.75" />
      <circle cx="16" cy="16" r="14" opacity="0.35" />
    </svg>
  );
}
