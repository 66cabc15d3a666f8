// Unity projects: a whole `shaderpond render` of each scene, and listing a project in the page.
import { spawnSync } from 'node:child_process';
import { globSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ISOLATION, launchChromium, serveSite } from '../browser/site.ts';
import { measureTimes } from '../gl/test-renderer.ts';
import { computeMedian, formatMilliseconds, pinToCores, type Result } from './measure.ts';

const MAX_SCENES = 40;
const LARGE_PROJECT = 'build/bench/large-project';
const LARGE_PROJECT_ASSETS = 2500;

/** Times evenly spaced scenes of those under `directory`. */
export async function measureSceneImports(directory: string | undefined): Promise<Result[]> {
  const [label, target] = ['A whole `shaderpond render` of a Unity scene', 'median under 1,000 ms'];
  if (!directory) return [{ label, value: 'skipped: no --projects', target }];
  pinToCores(2);
  const all = globSync('**/*.unity', { cwd: directory }).sort();
  const scenes = all.filter((_, index) => index % Math.ceil(all.length / MAX_SCENES) === 0);
  const times: number[] = [];
  for (const scene of scenes) {
    const args = [
      'dist/node/cli.js',
      'render',
      join(directory, scene),
      '-o',
      'build/bench-output.png',
    ];
    const render = (): void => {
      const { status, stderr } = spawnSync(process.execPath, args);
      if (status !== 0) throw new Error(String(stderr));
    };
    times.push(...(await measureTimes(1, render)));
  }
  const value = `${formatMilliseconds(computeMedian(times))} ms; ${formatMilliseconds(Math.max(...times))} ms`;
  return [{ label: `${label}: the median of ${scenes.length}; the slowest`, value, target }];
}

/** Each asset has a .meta file, so there are twice as many files. */
function writeLargeProject(): void {
  for (let index = 0; index < LARGE_PROJECT_ASSETS; index++) {
    const directory = `${LARGE_PROJECT}/Assets/${index % 50}`;
    const path = `${directory}/${index}.${index % 25 === 0 ? 'unity' : 'mat'}`;
    mkdirSync(directory, { recursive: true });
    writeFileSync(path, '%YAML 1.1\n');
    writeFileSync(`${path}.meta`, `guid: ${String(index).padStart(32, 'a')}\n`);
  }
}

/** From the directory chooser's result to the list on the screen. */
export async function measureProjectListing(): Promise<Result[]> {
  writeLargeProject();
  const [browser, site] = await Promise.all([launchChromium(), serveSite({ headers: ISOLATION })]);
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await page.goto(`${site.url}?paused`);
    await page.waitForSelector('canvas[data-state=ready]');
    const button = page.getByRole('button', { name: 'Unity project' });
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button.click()]);
    const [time] = await measureTimes(1, async () => {
      await chooser.setFiles(resolve(LARGE_PROJECT));
      await page.waitForSelector('.card');
    });
    return [
      {
        label: `Listing a project of ${2 * LARGE_PROJECT_ASSETS} files in the page`,
        value: `${formatMilliseconds(time)} ms`,
        target: '2,000 ms',
      },
    ];
  } finally {
    await browser.close();
    site.close();
  }
}
