// The playground's memory over a long series of edits and scene switches.
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import puppeteer, { type Browser, type Page } from 'puppeteer-core';
import { chromiumOptions, ISOLATION, serveSite } from '../browser/site.ts';
import { beginTable, computeMedian, printRow, type Result } from './measure.ts';
import { PAGE_SCRIPTS } from './page-scripts.ts';

const SCENES = ['wave', 'toon-ramp', 'glass', 'water'];
const EDITS_PER_SCENE = 50;
/** Twice through the scenes, so that every sample is taken on the same one. */
const EDITS_PER_SAMPLE = 2 * SCENES.length * EDITS_PER_SCENE;
const WARM_UP_SAMPLES = 2;
const SAMPLES = 17;
/** Worker threads fill up and are replaced, so single samples swing. Each end is a median of these. */
const SAMPLES_AT_EACH_END = 3;

/** The full collection, which also hands the heap's free pages back. */
const COLLECT = "gc({ type: 'major', execution: 'sync', flavor: 'last-resort' })";

/** All that the page's process holds: its workers, their cores and its bitmaps too. */
async function readResidentMegabytes(browser: Browser): Promise<number> {
  const session = await browser.target().createCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  const statuses = processInfo
    .filter(({ type }) => type === 'renderer')
    .map(({ id }) => readFileSync(`/proc/${id}/status`, 'utf8'));
  return Math.max(...statuses.map((status) => Number(/RssAnon:\s*(\d+)/.exec(status)[1]))) / 1024;
}

async function collectGarbage(page: Page): Promise<void> {
  // A worker thread never returns to its event loop, and so cannot be asked.
  const engines = page.workers().filter((worker) => worker.url().includes('engine'));
  for (const thread of [page, ...engines]) await thread.evaluate(COLLECT);
  await setTimeout(500); // Pages are handed back in the background.
}

async function editScene(page: Page, name: string): Promise<void> {
  await page.evaluate(`location.hash = 'preset=${name}'`);
  await page.waitForSelector('.save-state', { hidden: true });
  await page.evaluate("document.querySelector('.cm-content').focus()");
  await page.keyboard.down('Control');
  await page.keyboard.press('End');
  await page.keyboard.up('Control');
  await page.evaluate(`(async () => {
    for (let edit = 0; edit < ${EDITS_PER_SCENE}; edit++) {
      type('// ' + Math.random());
      await waitForAttribute('data-frames');
    }
  })()`);
}

async function measureMemoryGrowth(browser: Browser, url: string): Promise<Result[]> {
  beginTable("The page's memory over many edits", [
    'Edits',
    'MB',
    'MB once collected',
    'DOM nodes',
  ]);
  const page = await browser.newPage();
  await page.setViewport({ width: 860, height: 400 });
  await page.evaluateOnNewDocument(PAGE_SCRIPTS);
  await page.goto(`${url}?paused#preset=water`);
  await page.waitForSelector('.cm-content');
  const samples = [];
  while (samples.length < SAMPLES) {
    for (const name of [...SCENES, ...SCENES]) await editScene(page, name);
    const before = await readResidentMegabytes(browser);
    await collectGarbage(page);
    samples.push(await readResidentMegabytes(browser));
    const { Nodes: nodes } = await page.metrics();
    const figures = [samples.length * EDITS_PER_SAMPLE, before, samples.at(-1), nodes];
    printRow(figures.map((figure) => figure.toFixed(0)));
  }
  await page.close();
  const warm = samples.slice(WARM_UP_SAMPLES - 1);
  const ends = [warm.slice(0, SAMPLES_AT_EACH_END), warm.slice(-SAMPLES_AT_EACH_END)];
  const edits = (warm.length - SAMPLES_AT_EACH_END) * EDITS_PER_SAMPLE;
  return [
    {
      label: `The page's memory, warm and after ${edits} more edits and ${edits / EDITS_PER_SCENE} scenes`,
      value: ends.map((end) => `${computeMedian(end).toFixed(0)} MB`).join(', '),
      target: 'flat',
    },
  ];
}

/** Not Playwright, which has the page keep every response, and so shows a leak of its own making. */
export async function measurePageMemory(): Promise<Result[]> {
  const site = await serveSite({ headers: ISOLATION });
  const options = chromiumOptions({ flags: ['--js-flags=--expose-gc', '--no-sandbox'] });
  const browser = await puppeteer.launch({ ...options, headless: 'shell', networkEnabled: false });
  try {
    return await measureMemoryGrowth(browser, site.url);
  } finally {
    await browser.close();
    site.close();
  }
}
