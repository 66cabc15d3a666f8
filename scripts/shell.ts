// What the build scripts share: running programs, listing files, and skipping finished steps.
import { type SpawnSyncOptions, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

export function tryRun(command: string, args: string[], options?: SpawnSyncOptions): boolean {
  const { status, error } = spawnSync(command, args, { stdio: 'inherit', ...options });
  if (error) console.error(error.message);
  return status === 0;
}

export function run(command: string, args: string[], options?: SpawnSyncOptions): void {
  if (!tryRun(command, args, options)) fail(`Failed: ${command} ${args.join(' ')}`);
}

export function findProgram(name: string): string | undefined {
  const directories = (process.env.PATH ?? '').split(delimiter);
  return directories.map((directory) => join(directory, name)).find(existsSync);
}

/** The files at or under these paths, sorted. A path that does not exist has none. */
export function listFiles(...paths: string[]): string[] {
  return paths.filter(existsSync).flatMap((path) => {
    if (!statSync(path).isDirectory()) return [path];
    const names = readdirSync(path).sort();
    return listFiles(...names.map((name) => join(path, name)));
  });
}

function hashFiles(paths: string[]): string {
  const hash = createHash('sha1');
  for (const file of listFiles(...paths)) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

export interface Step {
  name: string;
  inputs: string[];
  output: string;
}

/** Does the work, unless its output exists and its inputs are as they were the last time. */
export async function runIfStale(step: Step, work: () => unknown): Promise<void> {
  const digest = hashFiles(step.inputs);
  const stamp = `build/stamps/${step.name}`;
  if (existsSync(step.output) && existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) {
    return;
  }
  mkdirSync('build/stamps', { recursive: true });
  writeFileSync(stamp, 'unfinished');
  await work();
  writeFileSync(stamp, digest);
}
