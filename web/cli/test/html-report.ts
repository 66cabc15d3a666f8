// The HTML report of failed tests, with their images beside it.
import { readdirSync, rmdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { formatDiagnostic } from '../../engine/diagnostics.ts';
import { tryOrUndefined } from '../../engine/node/directory-index.ts';
import { writeFileAtomically } from '../output.ts';
import { encodePng, type Image } from '../png.ts';
import { escapeMarkup } from './markup.ts';
import type { TestResult } from './run.ts';

const PAGE = 'shaderpond-report.html';
const REPORT_IMAGE = /^shaderpond-\d+-(expected|actual|difference)\.png$/;

const HEAD = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark">
<title>Shaderpond test report</title>
<style>
  body { font: 16px/1.5 system-ui, sans-serif; margin: 2rem; }
  h2 { font-size: 1.1rem; margin-top: 2.5rem; }
  pre { white-space: pre-wrap; }
  div { display: grid; gap: 1rem; grid-template-columns: repeat(auto-fill, minmax(22rem, 1fr)); }
  figure { margin: 0; }
  img { width: 100%; image-rendering: pixelated; }
</style>`;

export class HtmlReport {
  readonly #directory: string;
  readonly #sections: string[] = [];

  /** Removes an earlier run's report, and nothing else. */
  constructor(directory: string) {
    this.#directory = directory;
    const names = tryOrUndefined(() => readdirSync(directory)) ?? [];
    const stale = names.filter((name) => name === PAGE || REPORT_IMAGE.test(name));
    for (const name of stale) tryOrUndefined(() => rmSync(join(directory, name)));
    if (stale.length > 0) tryOrUndefined(() => rmdirSync(directory));
  }

  get failureCount(): number {
    return this.#sections.length;
  }

  #writeFigure(role: string, image: Image): string {
    const file = `shaderpond-${this.failureCount + 1}-${role}.png`;
    writeFileAtomically(join(this.#directory, file), encodePng(image));
    const link = `<a href="${file}"><img src="${file}" alt="The ${role} image"></a>`;
    return `<figure>${link}<figcaption>${role}</figcaption></figure>`;
  }

  add({ name, diagnostics, images = {} }: TestResult): void {
    const messages = escapeMarkup(diagnostics.map(formatDiagnostic).join('\n'));
    const figures = Object.entries(images).map(([role, image]) => this.#writeFigure(role, image));
    const heading = `<h2>${escapeMarkup(name)}</h2>`;
    this.#sections.push(`${heading}\n<pre>${messages}</pre>\n<div>${figures.join('\n')}</div>`);
  }

  /** Returns the page's path. */
  write(summary: string): string {
    const path = join(this.#directory, PAGE);
    const hint = '<p>If a change is right, accept it with <code>--update</code>.</p>';
    writeFileAtomically(
      path,
      [HEAD, `<h1>${summary}</h1>`, hint, ...this.#sections, '</html>\n'].join('\n'),
    );
    return path;
  }
}
