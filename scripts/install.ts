// Installs the npm packages unless the locked versions are already present. It imports no package,
// so it can run first.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));

function isInstalled(name: string): boolean {
  const directory = `node_modules/${name}`;
  const manifest = `${directory}/package.json`;
  return (
    existsSync(manifest) &&
    JSON.parse(readFileSync(manifest, 'utf8')).version === packages[directory].version
  );
}

if (!Object.keys(packages[''].devDependencies).every(isInstalled)) {
  execSync('npm ci --include=dev --ignore-scripts', { stdio: 'inherit' });
}
