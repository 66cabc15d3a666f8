// The playground in Chromium against the Node API, on the same scenes and the same two cores.
import { execFileSync } from 'node:child_process';
import type { Browser, Page } from 'playwright-core';
import { ISOLATION, launchChromium, serveSite } from '../browser/site.ts';
import { collectSceneFiles, listPresets } from '../gl/scenes.ts';
import { openJit, type TestRenderer } from '../gl/test-renderer.ts';
import {
  beginTable,
  computeGeometricMean,
  computeMedian,
  formatMilliseconds,
  formatRatio,
  HD,
  pinToCores,
  printRow,
  type Result,
} from './measure.ts';

/** They never stop moving, so the page keeps drawing them. */
const SCENES = ['pond', 'water', 'wave'];
const WARM_UP_FRAMES = 60;
/** The two take turns, so that they meet the same conditions. */
const ROUNDS = 4;
const FRAMES_PER_ROUND = 20;

interface PageFrame {
  /** From the request until it was on the canvas. */
  milliseconds: number;
  /** Since the one before, which counts the browser's painting and the wait for the display too. */
  interval: number;
}

/** Runs in the page: plays for that many frames, and then pauses and lets the image settle. */
const play = (count: number): string => `new Promise((resolve, reject) => {
  setTimeout(() => reject(new Error('the page has stopped drawing')), 60000);
  const canvas = document.querySelector('canvas[data-state="ready"]');
  const togglePlaying = () => canvas.dispatchEvent(new KeyboardEvent('keydown', { key: ' ' }));
  const frames = [];
  let last;
  const observer = new MutationObserver(() => {
    if (frames.length === ${count}) {
      if (!canvas.hasAttribute('data-busy')) resolve(frames, observer.disconnect());
      return;
    }
    const now = performance.now();
    if (last) frames.push({ milliseconds: Number(canvas.dataset.frameMs), interval: now - last });
    last = now;
    if (frames.length === ${count}) togglePlaying();
  });
  togglePlaying();
  observer.observe(canvas, { attributeFilter: ['data-frames', 'data-busy'] });
})`;

async function openPaused(browser: Browser, base: string, path: string): Promise<Page> {
  const address = `${base}?embed&paused&sharp&backend=software`;
  const share = ['dist/node/cli.js', 'share', path, '--base', address];
  const page = await browser.newPage({ viewport: HD });
  await page.goto(String(execFileSync(process.execPath, share)).trim());
  await page.waitForSelector('canvas[data-state="ready"]:not([data-busy])');
  return page;
}

async function timeAlternately(page: Page, jit: TestRenderer) {
  await page.evaluate(play(WARM_UP_FRAMES));
  await jit.timeFrames(HD, WARM_UP_FRAMES);
  const inPage: PageFrame[] = [];
  const inNode: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    inPage.push(...(await page.evaluate<PageFrame[]>(play(FRAMES_PER_ROUND))));
    inNode.push(...(await jit.timeFrames(HD, FRAMES_PER_ROUND)));
  }
  return {
    paged: computeMedian(inPage.map(({ milliseconds }) => milliseconds)),
    interval: computeMedian(inPage.map(({ interval }) => interval)),
    direct: computeMedian(inNode),
  };
}

export async function measurePageFrames(): Promise<Result[]> {
  beginTable('The page against Node, in milliseconds a frame on two cores', [
    'Scene',
    'Page',
    'Node',
    'Ratio',
    'Page, frame to frame',
  ]);
  pinToCores(2);
  const site = await serveSite({ headers: ISOLATION });
  const [browser, jit] = [await launchChromium(), await openJit(2)];
  const ratios = [];
  try {
    for (const name of SCENES) {
      const path = listPresets().get(name);
      await jit.load(await collectSceneFiles(path));
      const tab = await openPaused(browser, site.url, path);
      const { paged, interval, direct } = await timeAlternately(tab, jit);
      await tab.close();
      printRow([
        name,
        formatMilliseconds(paged),
        formatMilliseconds(direct),
        formatRatio(paged / direct),
        formatMilliseconds(interval),
      ]);
      ratios.push(paged / direct);
    }
  } finally {
    site.close();
    await Promise.all([browser.close(), jit.close()]);
  }
  const label = "The page's frame time over Node's, geometric mean";
  return [{ label, value: formatRatio(computeGeometricMean(ratios)), target: 'within 1.2x' }];
}
