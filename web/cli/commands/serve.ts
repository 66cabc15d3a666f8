// shaderpond serve
import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createRenderer } from '../../engine/node/index.ts';
import type { InputOptions } from '../../engine/node/input.ts';
import { describeSystemError } from '../../engine/node/read-file.ts';
import { DEFAULT_PORT, LOOPBACK } from '../address.ts';
import { type Command, createIntegerRule, getNumberOption, getOnlyPositional } from '../command.ts';
import { FileWatcher } from '../file-watcher.ts';
import { INPUT_OPTIONS, parseInputOptions } from '../scene-options.ts';
import { createSiteServer } from '../server.ts';
import { printLine } from '../terminal.ts';

const ANY_FREE_PORT = 0;

async function startWatcher(path: string, options: InputOptions): Promise<FileWatcher> {
  const { engine } = await createRenderer({ threads: 1 });
  return FileWatcher.start(engine, path, options);
}

/** Listens on the first free port of `ports`, and prints the error for each that fails. */
async function listen(server: Server, ports: number[]): Promise<boolean> {
  for (const port of ports) {
    try {
      await once(server.listen(port, LOOPBACK), 'listening');
      return true;
    } catch (error) {
      printLine(`Cannot listen on port ${port}: ${describeSystemError(error)}`, console.error);
    }
  }
  return false;
}

export const command: Command = {
  usage: '[INPUT] [options]',
  example: 'Assets/Shaders/Water.shader',
  options: {
    port: { value: 'N', help: `By default ${DEFAULT_PORT}, or any free one if that is taken` },
    ...INPUT_OPTIONS,
  },
  async run(positionals, values) {
    const port = getNumberOption(values, 'port', createIntegerRule(0, 65535));
    const path = positionals.length > 0 ? getOnlyPositional(positionals, 'INPUT') : undefined;
    const watcher =
      path === undefined ? undefined : await startWatcher(path, parseInputOptions(values));
    const server = createSiteServer(watcher);
    const ports = port === undefined ? [DEFAULT_PORT, ANY_FREE_PORT] : [port];
    if (!(await listen(server, ports))) return false;
    const origin = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`;
    printLine(`Shaderpond is at ${origin}/${watcher ? '?follow' : ''}`);
    if (process.stdout.isTTY) printLine('Press Ctrl+C to stop.');
    return true;
  },
};
