// shaderpond import
import { join } from 'node:path';
import { createInputError } from '../../engine/diagnostics.ts';
import { isGraphFile } from '../../engine/graph-files.ts';
import { createRenderer } from '../../engine/node/index.ts';
import { isExcludedName } from '../../engine/zip.ts';
import { bundleInput, moveBelowPreset, replaceGraphs } from '../bundle-input.ts';
import { type Command, getOnlyPositional, getTextOption, UsageError } from '../command.ts';
import { writeDirectoryAtomically } from '../output.ts';
import { INPUT_OPTIONS } from '../scene-options.ts';
import { printLine } from '../terminal.ts';

/** With it, the directory counts as a Unity project, in which UsePass finds shaders at any depth. */
const PROJECT_MARKER = 'ProjectSettings/ProjectVersion.txt';

export const command: Command = {
  usage: 'INPUT -o DIRECTORY [options]',
  example: 'Assets/Scenes/Pond.unity -o pond',
  options: {
    output: {
      value: 'DIRECTORY',
      short: 'o',
      help: 'A new or empty directory for the preset and its files',
    },
    ...INPUT_OPTIONS,
  },
  async run(positionals, values) {
    const path = getOnlyPositional(positionals, 'INPUT');
    const output = getTextOption(values, 'output');
    if (output === undefined) throw new UsageError('-o DIRECTORY is missing');
    using renderer = await createRenderer({ threads: 1 });
    const bundle = await bundleInput(renderer.engine, path, values);
    const translated = await replaceGraphs(renderer.engine, bundle);
    const { preset, files } = isGraphFile(path) ? moveBelowPreset(translated, path) : translated;
    const [outside] = files.find(([name]) => isExcludedName(name)) ?? [];
    if (outside !== undefined) {
      throw createInputError(
        path,
        'outside-root',
        '"%s" would be written outside the output directory',
        outside,
      );
    }
    const hasAssets = files.some(([name]) => name.startsWith('Assets/'));
    const marker: typeof files = hasAssets ? [[PROJECT_MARKER, '']] : [];
    writeDirectoryAtomically(output, [...marker, ...files, ['preset.json', preset]]);
    printLine(join(output, 'preset.json'));
    return true;
  },
};
