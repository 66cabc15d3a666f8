// shaderpond debug
import type { PixelReport } from '../../engine/debug/types.ts';
import { createRenderer } from '../../engine/node/index.ts';
import type { Renderer } from '../../engine/node/renderer.ts';
import type { Frame } from '../../engine/types.ts';
import {
  type Command,
  createIntegerRule,
  getNumberOption,
  getOnlyPositional,
  getTextOption,
  parseNumber,
  UsageError,
} from '../command.ts';
import { assertNotInput, writeFileAtomically } from '../output.ts';
import { formatPixelReport, type SourceLine } from '../pixel-text.ts';
import { encodePng } from '../png.ts';
import {
  loadOrThrow,
  parseFrameOptions,
  parseRendererOptions,
  SCENE_OPTIONS,
} from '../scene-options.ts';
import { printLine, printVerbatim } from '../terminal.ts';

function parsePixel(text: string, { width, height }: Frame): { x: number; y: number } {
  const parts = text.split(',');
  if (parts.length !== 2) throw new UsageError(`--pixel must look like 320,180, not "${text}"`);
  return {
    x: parseNumber(parts[0], "--pixel's X", createIntegerRule(0, width - 1)),
    y: parseNumber(parts[1], "--pixel's Y", createIntegerRule(0, height - 1)),
  };
}

async function readSources(renderer: Renderer, { trace }: PixelReport): Promise<SourceLine> {
  const steps = trace ? [trace.fragment, ...trace.vertices].flatMap((run) => run.steps) : [];
  const lines = new Map<string, string[]>();
  for (const file of new Set(steps.map((step) => step.file))) {
    const name = renderer.input?.findNameByDisplayPath(file) ?? file;
    const text = await renderer.engine.sourceText(name);
    const titles = await renderer.engine.listNodeTitles(name);
    const addNodeTitle = (code: string, index: number): string =>
      titles.has(index + 1) ? `${code} // node ${JSON.stringify(titles.get(index + 1))}` : code;
    lines.set(file, (text?.replaceAll('\t', ' ').split(/\r\n?|\n/) ?? []).map(addNodeTitle));
  }
  return ({ file, line }) => lines.get(file)?.[line - 1] ?? '';
}

async function writeCost(renderer: Renderer, frame: Frame, path: string): Promise<number> {
  assertNotInput([path], renderer.diskPaths);
  const image = await renderer.renderCost(frame);
  writeFileAtomically(path, encodePng(image));
  return image.highest;
}

export const command: Command = {
  usage: 'INPUT --pixel X,Y [options]',
  example: 'water.shader --pixel 320,200 --time 1.5',
  options: {
    pixel: { value: 'X,Y', help: 'From the top left, counting from 0' },
    event: { value: 'N', help: 'The history entry to step through (default: the likeliest)' },
    vertices: { help: "Also step through the triangle's vertices" },
    cost: { value: 'FILE', help: "Write a heat map of every pixel's cost to this .png" },
    json: { help: 'Print the whole report as JSON' },
    ...SCENE_OPTIONS,
  },
  async run(positionals, values) {
    const input = getOnlyPositional(positionals, 'INPUT');
    const frame = parseFrameOptions(values);
    const [pixelOption, cost] = [getTextOption(values, 'pixel'), getTextOption(values, 'cost')];
    if (!pixelOption && !cost) throw new UsageError('name a pixel, as in --pixel 320,180');
    if (cost && !/\.png$/i.test(cost)) throw new UsageError('--cost must end in .png');
    const pixel = pixelOption ? parsePixel(pixelOption, frame) : undefined;
    const event = getNumberOption(values, 'event', createIntegerRule(0, 2 ** 31 - 1));

    using renderer = await createRenderer(parseRendererOptions(values));
    await loadOrThrow(renderer, input, values);
    const highestCost = cost && (await writeCost(renderer, frame, cost));
    const report = pixel && (await renderer.debug({ ...frame, ...pixel, event }));
    if (values.json) {
      printVerbatim(JSON.stringify({ ...report, highestCost }));
      return true;
    }
    if (cost) printLine(`White in ${cost} is ${highestCost} operations`);
    if (!report) return true;
    const sourceLine = await readSources(renderer, report);
    for (const line of formatPixelReport(report, sourceLine, Boolean(values.vertices)))
      printLine(line);
    return true;
  },
};
