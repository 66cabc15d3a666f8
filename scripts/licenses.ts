// Gathers the licence notices of everything that the package and the site are built from.
import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DRACO_PACKAGE } from './draco.ts';
import { installEmscripten } from './setup.ts';
import { fail, listFiles } from './shell.ts';

const PACKAGE_IMPORT = /(?:from |import\(?\s?)'((?:@[\w.-]+\/)?\w[\w.-]*)(?:\/[^']*)?'/g;

type Notice = [name: string, text: string];

function read(path: string): string {
  return readFileSync(path, 'utf8');
}

function readManifest(name: string): Record<string, string | undefined> {
  return JSON.parse(read(`node_modules/${name}/package.json`));
}

/** Those that web/ imports, and all that they depend on. */
function listShippedPackages(): string[] {
  const sources = listFiles('web').filter((file) => /\.tsx?$/.test(file));
  const imports = sources.flatMap((file) => [...read(file).matchAll(PACKAGE_IMPORT)]);
  const names = new Set([DRACO_PACKAGE, ...imports.map((match) => match[1])]);
  for (const name of names) {
    if (name.startsWith('@types/') || !existsSync(`node_modules/${name}`)) names.delete(name);
    else for (const needed of Object.keys(readManifest(name).dependencies ?? {})) names.add(needed);
  }
  return [...names].sort();
}

function readPackageNotice(name: string): Notice {
  const { version, license } = readManifest(name);
  const file = readdirSync(`node_modules/${name}`).find((each) => /^licen[cs]e/i.test(each));
  const text = file ? read(`node_modules/${name}/${file}`) : `Licence: ${license}`;
  return [`${name} ${version}`, `Source: https://www.npmjs.com/package/${name}\n\n${text}`];
}

function readCoreNotices(): Notice[] {
  const headers = 'build/wasm/include';
  const emscripten = dirname(realpathSync(join(installEmscripten().directory, 'emcc')));
  const cglm = ['build/wasm/_deps/cglm-src/LICENSE', '/usr/share/doc/libcglm-dev/copyright'];
  const stb = read(`${headers}/stb/stb_image.h`);
  return [
    ['cJSON', read(`${headers}/cjson/LICENSE`)],
    ['cglm', read(cglm.find(existsSync) ?? fail("cglm's licence is missing"))],
    ['stb_image', stb.slice(stb.lastIndexOf('This software is available'), stb.lastIndexOf('*/'))],
    ['Emscripten', read(`${emscripten}/LICENSE`)],
    ['musl', read(`${emscripten}/system/lib/libc/musl/COPYRIGHT`)],
  ];
}

/** three.js carries this port, whose licence is its first comment. */
function readMikkTSpaceNotice(): Notice {
  const source = read('node_modules/three/examples/jsm/libs/mikktspace.module.js');
  return ['MikkTSpace', source.slice(0, source.indexOf('*/'))];
}

export function formatLicenseNotices(): string {
  const rule = '='.repeat(80);
  const notices = [
    ...readCoreNotices(),
    ...listShippedPackages().map(readPackageNotice),
    readMikkTSpaceNotice(),
  ];
  const sections = notices.map(([name, text]) => `${rule}\n${name}\n${rule}\n\n${text.trim()}\n`);
  return ["Shaderpond contains other people's work, under these licences.\n", ...sections].join(
    '\n',
  );
}
