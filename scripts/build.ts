// npm run build                          everything
// npm run build -- --quick [--site]      the core, unoptimised at link time, and the Node package
// npm run build -- PRESET  [TARGET...]   C targets alone: wasm, sanitize, native or fuzz
import { parseArgs } from 'node:util';
import { buildC, CMAKE_PRESETS } from './cmake.ts';
import { fail } from './shell.ts';
import { buildAll, buildEngine, buildSite } from './steps.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { quick: { type: 'boolean' }, site: { type: 'boolean' } },
});
const [name, ...targets] = positionals;

if (name) {
  const preset = CMAKE_PRESETS.find((known) => known === name);
  buildC(preset ?? fail(`The CMake presets are ${CMAKE_PRESETS.join(', ')}, not "${name}".`), {
    ...values,
    targets,
  });
} else if (values.quick) {
  await buildEngine(values);
  if (values.site) await buildSite();
} else {
  await buildAll();
}
