// npm runs this after an install from a checkout or a git URL, and before it packs.
const { execSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { name } = require('../package.json');

const root = fs.realpathSync(path.join(__dirname, '..'));

/**
 * `npm install -g` of a git URL links the package's folder to its temporary clone, and then unpacks
 * through that link into a folder that it deletes. With a real folder there, the install holds.
 * The link has replaced the dependencies too, which is why package.json bundles them.
 */
function undoLinkToClone() {
  const { npm_config_global: global, npm_config_global_prefix: prefix = '' } = process.env;
  const installed = path.join(prefix, 'lib', 'node_modules', name);
  const isClone = global === 'true' && path.basename(root).startsWith('git-clone');
  // npm runs this script twice, and in the first run it still needs the link.
  const isFirstRun = Boolean(process.env._PACOTE_NO_PREPARE_);
  if (!isClone || isFirstRun || !fs.existsSync(installed)) return;
  if (fs.realpathSync(installed) !== root) return;
  fs.unlinkSync(installed);
  fs.mkdirSync(installed);
}

undoLinkToClone();
if (!fs.existsSync(path.join(root, 'node_modules', 'esbuild'))) {
  execSync('npm ci --global=false --include=dev --ignore-scripts', { cwd: root, stdio: 'inherit' });
}
require('./build');
