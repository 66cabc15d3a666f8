// shaderpond export
import { existsSync, globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { META_SUFFIX } from '../../engine/graph-files.ts';
import { createRenderer } from '../../engine/node/index.ts';
import { bundleInput } from '../bundle-input.ts';
import { type Command, getOnlyPositional, getTextOption, UsageError } from '../command.ts';
import { assertNotInput, writeFileAtomically } from '../output.ts';
import { INPUT_OPTIONS } from '../scene-options.ts';
import { printDiagnostics, printLine } from '../terminal.ts';

/**
 * The .meta files that `import` wrote beside the preset at `presetPath`: one for each of
 * `fileNames`, and one for each material, whose .mat file the preset replaces.
 */
function readMetaFiles(presetPath: string, fileNames: Set<string>): [string, Uint8Array][] {
  const directory = dirname(presetPath);
  return globSync(`{Assets,Packages}/**/*${META_SUFFIX}`, { cwd: directory })
    .map((name) => name.replaceAll('\\', '/'))
    .filter((name) => {
      const asset = name.slice(0, -META_SUFFIX.length);
      return (
        fileNames.has(asset) || (asset.endsWith('.mat') && !existsSync(join(directory, asset)))
      );
    })
    .map((name) => [name, readFileSync(join(directory, name))]);
}

export const command: Command = {
  usage: 'INPUT -o OUT.unitypackage [options]',
  example: 'pond/preset.json -o Pond.unitypackage',
  options: {
    output: { value: 'FILE', short: 'o', help: 'The .unitypackage to write' },
    ...INPUT_OPTIONS,
  },
  async run(positionals, values) {
    const path = getOnlyPositional(positionals, 'INPUT');
    const output = getTextOption(values, 'output');
    if (!output?.endsWith('.unitypackage'))
      throw new UsageError('-o must name a .unitypackage file');
    using renderer = await createRenderer({ threads: 1 });
    const { preset, files, inputPaths } = await bundleInput(renderer.engine, path, values);
    assertNotInput([output], inputPaths);
    const fileNames = new Set(files.map(([name]) => name));
    const metaFiles = path.endsWith('.json') ? readMetaFiles(path, fileNames) : [];
    const { exportUnityPackage } = await (
      await import('../../import/index.ts')
    ).loadUnityExporter();
    const { bytes, diagnostics } = await exportUnityPackage(renderer.engine, {
      file: path,
      preset,
      files: new Map([...files, ...metaFiles]),
    });
    printDiagnostics(diagnostics);
    writeFileAtomically(output, bytes);
    printLine(output);
    return true;
  },
};
