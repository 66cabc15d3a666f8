// The playground as its user meets it: the bytes before the first image, and how soon a slider and
// an edit reach the screen.
import { existsSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from 'playwright-core';
import { ISOLATION, launchChromium, serveSite } from '../browser/site.ts';
import { computeMedian, formatMilliseconds, type Result } from './measure.ts';
import { PAGE_SCRIPTS } from './page-scripts.ts';

const TUTORIAL = '../shared/tutorials/001-water.shader';
const SHADER = existsSync(TUTORIAL) ? TUTORIAL : 'presets/water/Water.shader';
const DISPLAY_FRAME_MS = 1000 / 60;
const ROUNDS = 21;

/** A request made just as the first frame is shown marks that moment in the server's log. */
async function measureFirstImage(browser: Browser): Promise<Result> {
  const site = await serveSite();
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.addInitScript(`{
    const { putImageData } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.putImageData = function (...values) {
      const marker = new XMLHttpRequest();
      marker.open('GET', 'schema.json', false);
      marker.send();
      CanvasRenderingContext2D.prototype.putImageData = putImageData;
      putImageData.apply(this, values);
    };
  }`);
  await page.goto(site.url);
  await page.waitForSelector('canvas[data-state=ready]');
  const files = new Set(site.requests.slice(0, site.requests.indexOf('schema.json')));
  await page.close();
  site.close();
  const sizes = [...files].map((file) => gzipSync(readFileSync(`dist/site/${file}`)).length);
  const kilobytes = sizes.reduce((sum, size) => sum + size) / 1000;
  return {
    label: 'Fetched before the first image, gzipped',
    value: `${kilobytes.toFixed(0)} KB`,
    target: '600 KB',
  };
}

async function measureMedian(page: Page, act: (round: number) => string): Promise<number> {
  const times: number[] = [];
  while (times.length < ROUNDS)
    times.push(await page.evaluate(`measureAction(() => ${act(times.length)})`));
  return computeMedian(times);
}

async function measureLatencies(browser: Browser, url: string): Promise<Result[]> {
  const viewport = { width: 1440, height: 900 };
  const page = await browser.newPage({ viewport, serviceWorkers: 'block' });
  await page.addInitScript(PAGE_SCRIPTS);
  await page.goto(`${url}?paused`);
  await page.waitForSelector('canvas[data-state=ready]');
  await page.evaluate(`{
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', ${JSON.stringify(readFileSync(SHADER, 'utf8'))});
    dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
  }`);
  await page.waitForSelector('.save-state');
  await page.waitForSelector('.inspector input[aria-label$=slider]');
  const slider = await measureMedian(page, (round) => `slide(${(round + 1) / 30})`);

  // Inside the fragment function, so that each edit changes the code that is compiled.
  await page.locator('.cm-content').press('Control+f');
  await page.locator('.cm-search input[name=search]').fill('return');
  for (const key of ['End', 'Shift+Enter', 'Escape']) await page.keyboard.press(key);
  await page.evaluate('type("return 0.9")');
  await page.evaluate('type(" *")');
  for (const key of ['ArrowLeft', 'ArrowLeft']) await page.keyboard.press(key);
  const edit = await measureMedian(
    page,
    (round) => `type(${round % 3 === 0 ? '" * 0.9"' : '"9"'})`,
  );
  const size = await page.evaluate('getCanvas().width + "x" + getCanvas().height');
  await page.close();
  const frames = (slider / DISPLAY_FRAME_MS).toFixed(1);
  return [
    {
      label: `Slider to screen, water at ${size}`,
      value: `${formatMilliseconds(slider)} ms, ${frames} frames`,
      target: '2 frames',
    },
    {
      label: `Edit to screen, water at ${size}`,
      value: `${formatMilliseconds(edit)} ms`,
      target: '100 ms',
    },
  ];
}

export async function measureLatency(): Promise<Result[]> {
  const [browser, site] = await Promise.all([launchChromium(), serveSite({ headers: ISOLATION })]);
  try {
    return [await measureFirstImage(browser), ...(await measureLatencies(browser, site.url))];
  } finally {
    await browser.close();
    site.close();
  }
}
