// npm runs this before packing, and when another project installs this one from git. It also runs
// it after a plain install in the checkout, where no build was requested.
import { realpathSync } from 'node:fs';
import { buildAll } from './steps.ts';

const { npm_command: command = '', INIT_CWD: startDirectory = '.' } = process.env;
const isOwnInstall =
  ['install', 'ci'].includes(command) && realpathSync(startDirectory) === realpathSync('.');

if (!isOwnInstall) await buildAll();
