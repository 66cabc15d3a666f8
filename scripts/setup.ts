// Installs what the build needs and the machine lacks. Downloads go to the user's cache directory,
// so that every checkout shares them.
import { spawnSync } from 'node:child_process';
import {
  existsSync,
  globSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { fail, findProgram, listFiles, run } from './shell.ts';

const EMSCRIPTEN_VERSION = '4.0.9';
const BINARYEN_VERSION = '121';
const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'shaderpond');
const IS_DEBIAN = existsSync('/etc/debian_version');

const DEBIAN_PACKAGES = {
  build: ['ninja-build', 'dpkg-dev', 'libcglm-dev', 'libstb-dev'],
  native: ['libcmocka-dev', 'libegl-dev', 'libgles-dev'],
  viewer: ['libsdl2-dev', 'libegl-mesa0', 'libgl1-mesa-dri'],
  test: [
    'chromium',
    'chromium-headless-shell',
    'firefox-esr',
    'glslang-tools',
    'unzip',
    'xvfb',
    'xdotool',
  ],
  lint: ['clang-format-22', 'clang-tidy-22'],
  fuzz: ['clang-22', 'libclang-rt-22-dev'],
};

export type Purpose = keyof typeof DEBIAN_PACKAGES;

export function installSystemPackages(...purposes: Purpose[]): void {
  if (!IS_DEBIAN) return;
  const needed = purposes.flatMap((purpose) => DEBIAN_PACKAGES[purpose]);
  const format = ['--showformat', `\${Package} \${db:Status-Status}\n`];
  const { stdout } = spawnSync('dpkg-query', ['--show', ...format, ...needed]);
  const statuses = stdout.toString().split('\n');
  const missing = needed.filter((name) => !statuses.includes(`${name} installed`));
  if (missing.length === 0) return;
  if (process.getuid?.() !== 0) {
    fail(`Install these packages, then try again:\n  sudo apt-get install ${missing.join(' ')}`);
  }
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get', ['update'], { env });
  run('apt-get', ['install', '--yes', '--no-install-recommends', ...missing], { env });
}

/** The system's package sources, rewritten as sources of source packages. */
function writeAptSources(directory: string): void {
  const lists = listFiles('/etc/apt/sources.list', '/etc/apt/sources.list.d');
  for (const [index, list] of lists.filter((name) => /\.(list|sources)$/.test(name)).entries()) {
    const text = readFileSync(list, 'utf8');
    if (!/\b(debian|ubuntu)\b/.test(text)) continue;
    const rewritten = text.replace(/^Types:.*/gm, 'Types: deb-src').replace(/^deb /gm, 'deb-src ');
    writeFileSync(join(directory, `${index}.${list.split('.').pop()}`), rewritten);
  }
}

/** Debian's binary packages of cJSON have no source, which Emscripten needs. */
export function installCjson(): string | undefined {
  if (!IS_DEBIAN) return undefined;
  const directory = join(CACHE, 'cjson');
  if (existsSync(directory)) return directory;
  mkdirSync(CACHE, { recursive: true });
  const scratch = mkdtempSync(join(CACHE, 'apt-'));
  for (const part of ['sources', 'lists/partial', 'cache']) {
    mkdirSync(join(scratch, part), { recursive: true });
  }
  writeAptSources(join(scratch, 'sources'));
  const options = [
    'Dir::Etc::SourceList=/dev/null',
    `Dir::Etc::SourceParts=${scratch}/sources`,
    `Dir::State::Lists=${scratch}/lists`,
    `Dir::Cache=${scratch}/cache`,
  ].flatMap((option) => ['-o', option]);
  run('apt-get', [...options, '-qq', 'update']);
  run('apt-get', [...options, '-qq', 'source', 'cjson'], { cwd: scratch });
  const unpacked = readdirSync(scratch).find((name) => name.startsWith('cjson-'));
  renameSync(join(scratch, unpacked ?? fail('apt-get did not unpack cJSON')), directory);
  rmSync(scratch, { recursive: true });
  return directory;
}

/** Returns the prefix, or undefined if the package is missing and there is no conda client. */
function installFromConda(name: string, version: string): string | undefined {
  const prefix = join(CACHE, `${name}-${version}`);
  // Conda records a package once all of its files are installed.
  if (globSync(`conda-meta/${name}-*`, { cwd: prefix }).length === 0) {
    const conda = ['micromamba', 'mamba', 'conda'].map(findProgram).find(Boolean);
    if (!conda) return undefined;
    const channel = ['--override-channels', '-c', 'conda-forge'];
    run(conda, ['create', '-y', '-p', prefix, ...channel, `${name}=${version}`]);
  }
  return prefix;
}

/** Returns the directory that contains emcc. */
function installFromEmsdk(): string {
  const emsdk = join(CACHE, `emsdk-${EMSCRIPTEN_VERSION}`);
  if (!existsSync(emsdk)) {
    run('git', ['clone', '--depth=1', 'https://github.com/emscripten-core/emsdk', emsdk]);
  }
  if (!existsSync(join(emsdk, '.emscripten'))) {
    for (const verb of ['install', 'activate'])
      run(join(emsdk, 'emsdk'), [verb, EMSCRIPTEN_VERSION]);
  }
  return join(emsdk, 'upstream/emscripten');
}

interface Emscripten {
  /** Contains emcc. */
  directory: string;
  /** The variables that its programs need. */
  variables?: NodeJS.ProcessEnv;
}

export function installEmscripten(): Emscripten {
  const onPath = findProgram('emcc');
  if (onPath) return { directory: dirname(onPath) };
  const prefix = installFromConda('emscripten', EMSCRIPTEN_VERSION);
  if (!prefix) return { directory: installFromEmsdk() };
  // The Binaryen that conda-forge's Emscripten depends on is too old to optimise its output.
  const binaryen = installFromConda('binaryen', BINARYEN_VERSION);
  const variables = { BINARYEN: binaryen, EM_BINARYEN_ROOT: binaryen };
  return { directory: join(prefix, 'bin'), variables };
}

/** Only for Emscripten's own programs: its directory may hold another Node, Python and clang. */
export function getEmscriptenEnvironment(): NodeJS.ProcessEnv {
  const { directory, variables } = installEmscripten();
  return { ...process.env, ...variables, PATH: directory + delimiter + process.env.PATH };
}
