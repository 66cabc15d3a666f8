// shaderpond share

import { createLinkJson, encodeLink } from '../../engine/link.ts';
import { createRenderer } from '../../engine/node/index.ts';
import { DEFAULT_PORT, LOOPBACK } from '../address.ts';
import { bundleInput } from '../bundle-input.ts';
import { type Command, getOnlyPositional, getTextOption, UsageError } from '../command.ts';
import { INPUT_OPTIONS } from '../scene-options.ts';
import { printVerbatim } from '../terminal.ts';

const DEFAULT_BASE = `http://${LOOPBACK}:${DEFAULT_PORT}/index.html`;

export const command: Command = {
  usage: 'INPUT [options]',
  example: 'pond/preset.json --base https://example.com/shaderpond/',
  options: {
    base: { value: 'URL', help: 'Where the playground is (default: where `serve` puts it)' },
    ...INPUT_OPTIONS,
  },
  async run(positionals, values) {
    const path = getOnlyPositional(positionals, 'INPUT');
    const base = getTextOption(values, 'base') ?? DEFAULT_BASE;
    if (!URL.canParse(base)) throw new UsageError(`--base must be an absolute URL, not "${base}"`);
    using renderer = await createRenderer({ threads: 1 });
    const { preset, files } = await bundleInput(renderer.engine, path, values);
    printVerbatim(new URL(encodeLink(createLinkJson(preset, files)), base).href);
    return true;
  },
};
